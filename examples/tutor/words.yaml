plans:
  - key: tutor
    goal: tutor
    button: Start a problem
    command: problem
    lasting: true
    inputs:
      - Give me a problem
      - I want to practise blood pressure regulation
      - Teach me about the baroreceptor reflex
    patterns:
      - (start|begin|problem|problems|practise|practice|quiz|tutor|exercise|lesson|ready|teach me|test me)
    expects: [problem]

  - key: named_problem
    goal: tutor
    lasting: true
    patterns:
      - (haemorrhage|hemorrhage|transfusion|pacemaker|arterial resistance) [(problem|one)]
    expects: [problem]
    preconditions: input(whole), not known(problem, _)

relations:
  - key: words
    clauses: |
      word(problem, "([arterial] resistance [halved]|halved|drug)", resistance)
      word(problem, "(haemorrhage|hemorrhage|bleeding|blood loss)", haemorrhage)
      word(problem, "transfusion", transfusion)
      word(problem, "pacemaker [stuck]", pacemaker)

      word(variable, "IS", is)
      word(variable, "(inotropic state|inotropy|contractility)", is)
      word(variable, "(cvp|[central] venous pressure|preload|filling pressure)", cvp)
      word(variable, "(sv|stroke volume)", sv)
      word(variable, "(hr|heart rate|heartrate|pulse)", hr)
      word(variable, "(co|cardiac output)", co)
      word(variable, "(tpr|[total] peripheral resistance)", tpr)
      word(variable, "(map|[mean] arterial pressure|blood pressure|bp|afterload)", map)
      word(variable, "([(all|everything)] [the] rest|everything [else]|[all] [the] others|all)",
        rest)

      word(change, "(up|increase|increases|increased|increasing|rise|rises|rose|rising|raised|higher
        |inc|plus|faster|greater|bigger|grows|climbs|elevated)", up)
      word(change, "(down|decrease|decreases|decreased|decreasing|fall|falls|fell|falling|drop|drops
        |dropped|lower|lowered|dec|minus|slower|slows|smaller|reduced|reduces|declines)", down)
      word(change, "(same|unchanged|no change|no changes|nothing [(happens|changes)]|constant|stable
        |unaffected|no effect|no difference|zero|0|nc|not [be] (change|changed|changing|affected|move)
        |stays put|neither)", same)
      word(change, "+", up)
      word(change, "↑", up)
      word(change, "-", down)
      word(change, "−", down)
      word(change, "↓", down)
      word(change, "=", same)
      word(change, "↔", same)

      word(control, "[(autonomic|central)] nervous system", nerves)
      word(control, "(ns|ans|cns|nerves|neural|neurally|nervous)", nerves)
      word(control, "((sympathetic|parasympathetic|autonomic) [(stimulation|tone|activity|nerves
        |nervous system|system)]|sympathetics|sns|brain|[the] reflex|baroreflex|baroreceptor reflex)",
        synonym(nerves))
      word(control, "(baroreceptor|baroreceptors)", baroreceptors)
      word(control, "(arteriolar radius|arteriole radius|vessel radius|radius)", radius)
      word(control, "radius of [the] (arterioles|arteriole|vessels|blood vessels)",
        reworded(radius, "radius of arterioles"))
      word(control, "([(arteriolar|arteriole|vessel)] diameter|diameter of [the] arterioles)",
        other_units(radius, "arteriolar diameter"))
      word(control, "((arteriolar|arteriole) resistance|resistance of [the] arterioles)", resistance)

      word(control, "((sa|sinoatrial|sino atrial|sinus) node|pacemaker cells|natural pacemaker)", node)
      word(control, "([intracellular] (calcium|ca) [(ions|concentration|levels)])", calcium)
      word(control, "([ventricular] filling|end diastolic volume|edv|stretch)", filling)
      word(control, "([central] blood volume|cbv|venous return)", volume)

      word(giving_up, "[(can|could) you] [just] (give up|tell me [the answer]|what is the answer|skip|pass
        |(not sure|no idea) about|[(give me|i need|can i have)] [a] (hint|clue))", yes)
      word(seeing, "[(can|could) (you|i)] (show|see) [me] (the|my) (table|predictions|answers)", table)
      word(seeing, "how am i doing", table)
