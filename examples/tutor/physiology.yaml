# A simplified, qualitative model of how blood pressure is regulated, after Rush University's
# CIRCSIM. The table of the first problem is Rush's. The other three were derived from the model's
# rules, and no physiologist has checked them.
settings:
  name: the blood pressure tutor
  greeting: >-
    Hello! I am a tutor for the reflex that keeps blood pressure steady. You predict what an
    incident does to seven variables, and we talk through any that you miss. The model is
    simplified, and is for study only.
  example: tutor
  own_subjects: [medical]

relations:
  - key: variables
    clauses: |
      variable(is, "IS", "inotropic state")
      variable(cvp, "CVP", "central venous pressure")
      variable(sv, "SV", "stroke volume")
      variable(hr, "HR", "heart rate")
      variable(co, "CO", "cardiac output")
      variable(tpr, "TPR", "total peripheral resistance")
      variable(map, "MAP", "mean arterial pressure")

      stage(dr, "DR", "the direct response, before any reflex")
      stage(rr, "RR", "the reflex response: what the reflex changes, compared with DR")
      stage(ss, "SS", "the new steady state, compared with before the incident")

  - key: concept_map
    clauses: |
      link(hr, co, same)
      link(sv, co, same)
      link(co, map, same)
      link(tpr, map, same)
      link(cvp, sv, same)
      link(is, sv, same)
      link(map, sv, opposite)
      link(co, cvp, opposite)
      neural(is)
      neural(hr)
      neural(tpr)
      product(co, hr, sv)
      product(map, co, tpr)

      # The finer map, for near misses.
      controls(nerves, radius)
      controls(radius, resistance)
      controls(resistance, tpr)
      controls(nerves, node)
      controls(node, hr)
      controls(nerves, calcium)
      controls(calcium, is)
      controls(baroreceptors, nerves)
      # between(Cause, Step, Effect): a finer step on a link of the top map.
      between(cvp, filling, sv)
      between(co, volume, cvp)
      concept(nerves, "the nervous system")
      concept(radius, "arteriolar radius")
      concept(resistance, "arteriolar resistance")
      concept(node, "the sinoatrial node")
      concept(calcium, "calcium in the heart muscle")
      concept(filling, "ventricular filling")
      concept(volume, "central blood volume")
      concept(baroreceptors, "the baroreceptors")
      concept(Variable, Short) if variable(Variable, Short, _)

  - key: problems
    clauses: |
      problem(resistance, "Arterial resistance halved",
        "A drug halves the resistance of the patient's arteries.")
      problem(haemorrhage, "Haemorrhage", "The patient suddenly loses a litre of blood.")
      problem(transfusion, "Transfusion", "The patient is quickly given an extra litre of blood.")
      problem(pacemaker, "Pacemaker stuck at a high rate",
        "The patient's pacemaker sticks at 120 beats a minute, and no reflex can change that rate.")

      # The variable that the incident hits, and how.
      hits(resistance, tpr, "the drug widens the arteries")
      hits(haemorrhage, cvp, "there is less blood in the veins")
      hits(transfusion, cvp, "there is more blood in the veins")
      hits(pacemaker, hr, "the pacemaker sets a faster beat")
      clamped(pacemaker, hr)

      # row(Problem, Variable, DR, RR, SS)
      row(resistance, is, same, up, up)
      row(resistance, cvp, down, down, down)
      row(resistance, sv, up, down, down)
      row(resistance, hr, same, up, up)
      row(resistance, co, up, up, up)
      row(resistance, tpr, down, up, down)
      row(resistance, map, down, up, down)

      row(haemorrhage, is, same, up, up)
      row(haemorrhage, cvp, down, down, down)
      row(haemorrhage, sv, down, down, down)
      row(haemorrhage, hr, same, up, up)
      row(haemorrhage, co, down, up, down)
      row(haemorrhage, tpr, same, up, up)
      row(haemorrhage, map, down, up, down)

      row(transfusion, is, same, down, down)
      row(transfusion, cvp, up, up, up)
      row(transfusion, sv, up, up, up)
      row(transfusion, hr, same, down, down)
      row(transfusion, co, up, down, up)
      row(transfusion, tpr, same, down, down)
      row(transfusion, map, up, down, up)

      row(pacemaker, is, same, down, down)
      row(pacemaker, cvp, down, up, down)
      row(pacemaker, sv, down, down, down)
      row(pacemaker, hr, up, same, up)
      row(pacemaker, co, up, down, up)
      row(pacemaker, tpr, same, down, down)
      row(pacemaker, map, up, down, up)

      answer(Problem, dr, Variable, Change) if row(Problem, Variable, Change, _, _)
      answer(Problem, rr, Variable, Change) if row(Problem, Variable, _, Change, _)
      answer(Problem, ss, Variable, Change) if row(Problem, Variable, _, _, Change)

      # A stage in causal order: each variable with the one that decides it, if any does.
      chain(resistance, dr, [[tpr, none], [map, tpr], [sv, map], [co, sv], [cvp, co], [is, none],
        [hr, none]])
      chain(Problem, dr, [[cvp, none], [sv, cvp], [co, sv], [map, co], [is, none], [hr, none],
        [tpr, none]]) if hits(Problem, cvp, _)
      chain(pacemaker, dr, [[hr, none], [co, hr], [map, co], [cvp, co], [sv, cvp], [is, none],
        [tpr, none]])
      chain(pacemaker, rr, [[hr, none], [is, none], [tpr, none], [sv, is], [co, sv], [map, tpr],
        [cvp, co]])
      chain(Problem, rr, [[hr, none], [is, none], [tpr, none], [co, hr], [map, tpr], [cvp, co],
        [sv, cvp]]) if Problem != pacemaker
      chain(Problem, ss, Chain) if chain(Problem, dr, Chain)

skills:
  - key: inotropic_state
    inputs: ["What is IS?", "What does inotropic state mean?"]
    outputs: IS is the inotropic state, a measure of how forcefully the heart contracts.
  - key: central_venous_pressure
    inputs: ["What is CVP?", "What does central venous pressure mean?"]
    outputs: CVP is the central venous pressure, in the large veins that fill the heart.
  - key: stroke_volume
    inputs: ["What is SV?", "What does stroke volume mean?"]
    outputs: SV is the stroke volume, the blood that the heart pumps in one beat.
  - key: heart_rate
    inputs: ["What is HR?", "What does HR stand for?"]
    outputs: HR is the heart rate, in beats a minute.
  - key: cardiac_output
    inputs: ["What is CO?", "What does cardiac output mean?"]
    outputs: CO is the cardiac output, the blood that the heart pumps in a minute.
  - key: total_peripheral_resistance
    inputs: ["What is TPR?", "What does total peripheral resistance mean?"]
    outputs: TPR is the total peripheral resistance, which the vessels put up against the flow.
  - key: mean_arterial_pressure
    inputs: ["What is MAP?", "What does mean arterial pressure mean?"]
    outputs: MAP is the mean arterial pressure, which the reflex keeps steady.
  - key: stages
    inputs: ["What are the three stages?", "What is DR?", "What is RR?", "What is SS?",
             "What is the direct response?", "What is the reflex response?", "What is the steady state?"]
    outputs: >-
      DR is the direct response, before any reflex. RR is what the reflex then changes. SS is the
      new steady state, compared with before the incident.
