format: 1
settings:
  name: the blood pressure tutor
  greeting: Hello! I am a tutor for the reflex that keeps blood pressure steady. You predict what an incident
    does to seven variables, and we talk through any that you miss. The model is simplified, and is for
    study only.
  example: tutor
  own_subjects:
  - medical
skills:
- key: inotropic_state
  inputs:
  - What is IS?
  - What does inotropic state mean?
  outputs:
    answer:
    - IS is the inotropic state, a measure of how forcefully the heart contracts.
- key: central_venous_pressure
  inputs:
  - What is CVP?
  - What does central venous pressure mean?
  outputs:
    answer:
    - CVP is the central venous pressure, in the large veins that fill the heart.
- key: stroke_volume
  inputs:
  - What is SV?
  - What does stroke volume mean?
  outputs:
    answer:
    - SV is the stroke volume, the blood that the heart pumps in one beat.
- key: heart_rate
  inputs:
  - What is HR?
  - What does HR stand for?
  outputs:
    answer:
    - HR is the heart rate, in beats a minute.
- key: cardiac_output
  inputs:
  - What is CO?
  - What does cardiac output mean?
  outputs:
    answer:
    - CO is the cardiac output, the blood that the heart pumps in a minute.
- key: total_peripheral_resistance
  inputs:
  - What is TPR?
  - What does total peripheral resistance mean?
  outputs:
    answer:
    - TPR is the total peripheral resistance, which the vessels put up against the flow.
- key: mean_arterial_pressure
  inputs:
  - What is MAP?
  - What does mean arterial pressure mean?
  outputs:
    answer:
    - MAP is the mean arterial pressure, which the reflex keeps steady.
- key: stages
  inputs:
  - What are the three stages?
  - What is DR?
  - What is RR?
  - What is SS?
  - What is the direct response?
  - What is the reflex response?
  - What is the steady state?
  outputs:
    answer:
    - DR is the direct response, before any reflex. RR is what the reflex then changes. SS is the new
      steady state, compared with before the incident.
conversations:
- key: what_controls_tpr
  turns:
  - say: Start the haemorrhage problem
    source: is
  - say: CVP, SV, CO and MAP down, TPR up, the rest unchanged
    contains:
    - What controls TPR?
  - say: the nervous system
    contains:
    - not acted yet
  - say: it doesn't change
    contains:
    - Now RR
operators:
- key: discuss_variable
  goal: discuss(Variable)
  preconditions: variable(Variable, Short, Long), now(Stage), right(Variable, Change)
  recipe: |-
    inform "\n\nLet's look at {Short}." | "\n\n{Short} needs another look."
      | "\n\nLet's think about {Short} again."
    correct(Variable)
    note(Variable, Change)
  purpose: help you see what happens to {Long}
- key: give_the_answer
  goal: correct(Variable)
  preconditions: all(Method, tried(Variable, Method), Tried), length(Tried, Count), Count >= 2
  recipe: |-
    stop unless variable(Variable, Short, _), right(Variable, Change), does(Change, Does)
    inform "Here is the answer: {Short} {Does}."
- key: method_incident
  goal: correct(Variable)
  preconditions: not tried(Variable, incident), now(dr), working(Problem), hits(Problem, Variable, How)
  recipe: |-
    assert tried(Variable, incident)
    inform "The incident acts on this variable directly: {How}."
    check(Variable)
  purpose: start from what the incident itself does
- key: method_clamped
  goal: correct(Variable)
  preconditions: not tried(Variable, clamped), now(rr), working(Problem), clamped(Problem, Variable)
  recipe: |-
    assert tried(Variable, clamped)
    inform "The nerves would normally adjust it, but in this patient no reflex can reach it."
    check(Variable)
  purpose: recall what the incident has taken over
- key: method_mechanism
  goal: correct(Variable)
  preconditions: |-
    not tried(Variable, mechanism), neural(Variable), working(Problem), now(Stage), Stage != ss
    not (Stage = dr, hits(Problem, Variable, _)), not clamped(Problem, Variable)
  recipe: |-
    assert tried(Variable, mechanism)
    teach_control(Variable)
    teach_when(Stage, Variable)
    check(Variable)
  purpose: bring out what controls this variable, and when
- key: method_determinant
  goal: correct(Variable)
  preconditions: not tried(Variable, determinant), decided_by(Variable, Cause)
  recipe: |-
    assert tried(Variable, determinant)
    teach_determinant(Variable, Cause)
    teach_value(Cause, Variable)
    check(Variable)
  purpose: follow the chain of causes
- key: method_equation
  goal: correct(Variable)
  preconditions: |-
    not tried(Variable, equation), product(Variable, One, Other), not now(ss)
    concept(Variable, Whole), concept(One, First), concept(Other, Second)
    right(One, OneChange), does(OneChange, OneDoes), right(Other, OtherChange), does(OtherChange, OtherDoes)
  recipe: |-
    assert tried(Variable, equation)
    inform "Remember that {Whole} = {First} × {Second}. Here {First} {OneDoes} and {Second} {OtherDoes}."
    if opposite(OneChange, OtherChange), decided_by(Variable, Cause), concept(Cause, Stronger):
      inform "The change in {Stronger} is the larger."
    check(Variable)
  purpose: use the equation that defines this variable
- key: method_two_stages
  goal: correct(Variable)
  preconditions: |-
    not tried(Variable, two_stages), now(ss), working(Problem), concept(Variable, Short)
    row(Problem, Variable, Direct, Reflex, _), did(Direct, First), did(Reflex, Second)
  recipe: |-
    assert tried(Variable, two_stages)
    inform "SS is DR and RR together. {Short} {First} in DR, and {Second} in RR."
    check(Variable)
  purpose: add up the two stages that you have already solved
- key: method_principle
  goal: correct(Variable)
  preconditions: principle(Variable, Words)
  recipe: |-
    stop unless all(Method, tried(Variable, Method), Tried)
    assert tried(Variable, principle(Tried))
    inform Words
    check(Variable)
  purpose: give you the principle to reason from
- key: check_variable
  goal: check(Variable)
  preconditions: concept(Variable, Short), now(Stage), stage(Stage, When, _), right(Variable, Change)
  recipe: |-
    ask(Variable, "So what happens to {Short} in {When}?", change, shown)
    judge(change(Change), Variable)
    inform "Correct." | "That's right." | "Exactly." | "Yes, good." | "Well done."
  purpose: see whether you can now predict it
- key: answer_is_right
  goal: judge(Expected, _)
  preconditions: input(Expected)
- key: try_another_method
  goal: judge(_, Variable)
  recipe: |-
    if is_lost: inform "No problem." | "That's all right."
    if not is_lost: inform "Not quite." | "No, that isn't it." | "I'm afraid not."
    retry-at correct(Variable)
- key: tell_control
  goal: teach_control(Variable)
  preconditions: taught_control(Variable), concept(Variable, Short)
  recipe: inform "As we saw, the nervous system controls {Short}."
- key: ask_control
  goal: teach_control(Variable)
  preconditions: concept(Variable, Short)
  recipe: |-
    retract near_miss(_)
    assert taught_control(Variable)
    find_control(Variable, "What controls {Short}?")
  purpose: find the mechanism of control
- key: find_control
  goal: find_control(Concept, Words)
  recipe: |-
    ask(control, Words, control, hidden)
    respond(Concept)
- key: control_found
  goal: respond(_)
  preconditions: input(control(nerves))
  recipe: prune-replace teach_control(_)
- key: control_in_other_words
  goal: respond(_)
  preconditions: input(control(synonym(nerves)))
  recipe: prune-replace teach_control(_) with inform "In other words, the nervous system."
- key: enough_near_misses
  goal: respond(_)
  preconditions: near_miss(5)
  recipe: prune-replace teach_control(_) with inform "In the end, it is the nervous system."
- key: near_miss_on_the_way
  goal: respond(Concept)
  preconditions: named(Step), leads_to(Step, Concept), leads_to(nerves, Step), concept(Step, Name)
  recipe: |-
    count_near_miss
    find_control(Step, "And what controls {Name}?")
- key: near_miss_too_far_back
  goal: respond(Concept)
  preconditions: input(control(baroreceptors)), concept(Concept, Name)
  recipe: |-
    inform "The baroreceptors sense the pressure, but something carries their signal."
    ask_again(Concept, "So what controls {Name}?")
- key: near_miss_in_other_units
  goal: respond(Concept)
  preconditions: input(control(other_units(Concept, Said))), concept(Concept, Name)
  recipe: |-
    inform "{Said} and {Name} are one quantity in different units."
    ask_again(Concept, "Try again. What controls {Name}?")
- key: near_miss_reworded
  goal: respond(Concept)
  preconditions: input(control(reworded(Concept, Said))), concept(Concept, Name)
  recipe: |-
    inform "No, {Said} is the same thing as {Name}."
    ask_again(Concept, "So what controls {Name}?")
- key: near_miss_itself
  goal: respond(Concept)
  preconditions: named(Concept), concept(Concept, Name)
  recipe: |-
    inform "That is the same thing that I am asking about."
    ask_again(Concept, "So what controls {Name}?")
- key: near_miss_backwards
  goal: respond(Concept)
  preconditions: named(Effect), leads_to(Concept, Effect), concept(Concept, Name), concept(Effect, Other)
  recipe: |-
    inform "No, it is the other way round: {Name} controls {Other}."
    ask_again(Concept, "So what controls {Name}?")
- key: control_not_found
  goal: respond(_)
  preconditions: open_goal(correct(Variable))
  recipe: judge(control(nerves), Variable)
- key: ask_again
  goal: ask_again(Concept, Words)
  recipe: |-
    count_near_miss
    prune-replace find_control(_, _) with find_control(Concept, Words)
- key: count_near_miss
  goal: count_near_miss
  preconditions: all(Each, near_miss(Each), Misses), length(Misses, Count), plus(Count, 1, Next)
  recipe: assert near_miss(Next)
- key: nerves_are_idle
  goal: teach_when(dr, _)
  recipe: inform "But in DR the nervous system has not acted yet. That is what DR means."
- key: nerves_oppose_pressure
  goal: teach_when(rr, Variable)
  preconditions: working(Problem), answer(Problem, dr, map, Change), did(Change, Did)
  recipe: |-
    if taught_trigger: inform "MAP {Did} in DR."
    if not taught_trigger: ask_trigger(Change, Variable)
    inform "The reflex works to bring MAP back."
  purpose: find what sets the reflex off
- key: ask_trigger
  goal: ask_trigger(Change, Variable)
  recipe: |-
    assert taught_trigger
    ask(map, "The nervous system reacts to MAP. What did MAP do in DR?", change, shown)
    judge(change(Change), Variable)
- key: ask_determinant
  goal: teach_determinant(Variable, Cause)
  preconditions: concept(Variable, Short), concept(Cause, Name)
  recipe: |-
    ask(determinant, "Which variable has the most effect on {Short} here?", variable, hidden)
    if input(control(Step)), between(Cause, Step, Variable), concept(Step, Finer):
      ask(determinant, "And which of the seven variables sets {Finer}?", variable, hidden)
    if not input(variable(Cause)), input(variable(Other)), link(Other, Variable, _), concept(Other, Minor):
      prune-replace teach_determinant(_, _) with
        inform "{Minor} does affect it, but here {Name} matters more."
    judge(variable(Cause), Variable)
    inform "Yes." | "Right." | "Good."
  purpose: find the cause before the effect
- key: ask_value
  goal: teach_value(Cause, Variable)
  preconditions: chance(0.5), concept(Cause, Name), right(Cause, Change)
  recipe: |-
    ask(Cause, "And what happens to {Name}?", change, shown)
    judge(change(Change), Variable)
- key: tell_value
  goal: teach_value(Cause, _)
  preconditions: concept(Cause, Name), right(Cause, Change), does(Change, Does)
  recipe: inform "In this stage {Name} {Does}."
- key: work_problem
  goal: tutor
  preconditions: input(problem(Problem)), problem(Problem, Title, Story)
  recipe: |-
    assert working(Problem)
    do remember(problem, Problem)
    inform "{Title}. {Story}"
    for each stage(Stage, _, _): work_stage(Stage)
    stop unless all(Each, missed(_, Each), Missed), length(Missed, Count), minus(21, Count, Right)
    inform "\n\nThat completes the problem. You had {Right} of the 21 predictions right at once."
    do offer("Another problem", tutor)
  purpose: work through the problem “{Title}” with you
- key: choose_problem
  goal: tutor
  preconditions: all(choice(Title, problem(Problem)), problem(Problem, Title, _), Choices)
  recipe: |-
    elicit problem "Which problem would you like?" expects problem buttons Choices within 86400
    stop if input(timeout)
    retry-at tutor
  purpose: know which incident to work on
- key: work_stage
  goal: work_stage(Stage)
  preconditions: working(Problem), stage(Stage, Short, Meaning), chain(Problem, Stage, Chain)
  recipe: |-
    retract now(_)
    assert now(Stage)
    inform "\n\nNow {Short}, {Meaning}."
    if Stage = dr: inform "Tap your predictions, or type several at once: “HR up, SV down”."
    predict
    for each member([Variable, _], Chain), is_wrong(Variable): assert missed(Stage, Variable)
    show_table
    if not missed(Stage, _): inform "All seven are right." | "Every one of those is correct."
      | "That whole column is right."
    stop unless missed(Stage, _)
    for each missed(Stage, Variable): discuss(Variable)
    inform "\n\nHere is the table, put right."
    show_table
    retract tried(_, _)
  purpose: get the {Short} stage right
- key: ask_prediction
  goal: predict
  preconditions: now(Stage), stage(Stage, When, _), variable(Variable, Short, Long), not predicted(Stage,
    Variable, _)
  recipe: |-
    ask(Variable, "In {When}, what happens to {Long} ({Short})?", prediction, shown)
    note_predictions(Variable)
    retry-at predict
  purpose: hear your own prediction before we discuss it
- key: column_is_full
  goal: predict
- key: note_whole_column
  goal: note_predictions(_)
  preconditions: all(Change, input(change(Change)), Changes), length(Changes, 7), all(Variable, variable(Variable,
    _, _), Variables)
  recipe: 'for each nth(Place, Variables, Variable), nth(Place, Changes, Change): note(Variable, Change)'
- key: note_predictions
  goal: note_predictions(Asked)
  preconditions: now(Stage)
  recipe: |-
    if input(change(Change)): note(Asked, Change)
    if is_lost: note(Asked, unsure)
    for each input(pair(Variable, Change)), Variable != rest: note(Variable, Change)
    for each input(pair(rest, Change)), variable(Variable, _, _), not predicted(Stage, Variable, _):
      note(Variable, Change)
    if input(pair(_, _)), not predicted(Stage, Asked, _): inform "Noted."
- key: note_prediction
  goal: note(Variable, Change)
  preconditions: now(Stage)
  recipe: |-
    retract predicted(Stage, Variable, _)
    assert predicted(Stage, Variable, Change)
- key: show_table
  goal: show_table
  preconditions: |-
    all(Short, (stage(Stage, Short, _), is_begun(Stage)), Stages)
    append(["Variable"], Stages, Header)
    all(Row, table_row(Row), Rows)
  recipe: do draw_table(Header, Rows)
- key: ask
  goal: ask(Key, Words, Kind, Buttons)
  preconditions: listens_for(Kind, First, Second), buttons_for(Kind, Buttons, Choices)
  recipe: |-
    elicit Key Words expects First, Second, dont_know, giving_up, seeing, text buttons Choices within 900
    if input(seeing(table)): prune-replace ask(_, _, _, _) with show_table; ask(Key, Words, Kind, Buttons)
    stop unless needs_alternatives(Kind), alternatives(Kind, Offer), buttons_for(Kind, shown, Offered)
    if input(timeout): inform "Take your time."
    if not input(timeout): inform "I didn't follow that." | "Let me put it another way."
    elicit Key "{Words} {Offer}" expects First, Second, dont_know, giving_up, seeing, text
      buttons Offered within 86400
    if input(seeing(table)): prune-replace ask(_, _, _, _) with show_table; ask(Key, Words, Kind, Buttons)
    if input(timeout): prune-replace tutor with inform "Let's stop here. Come back any time.";
      do offer("Start a problem", tutor)
plans:
- key: tutor
  goal: tutor
  inputs:
  - Give me a problem
  - I want to practise blood pressure regulation
  - Teach me about the baroreceptor reflex
  patterns:
  - (start|begin|problem|problems|practise|practice|quiz|tutor|exercise|lesson|ready|teach me|test me)
  expects:
  - problem
  button: Start a problem
  command: problem
  lasting: true
- key: named_problem
  goal: tutor
  patterns:
  - (haemorrhage|hemorrhage|transfusion|pacemaker|arterial resistance) [(problem|one)]
  expects:
  - problem
  preconditions: input(whole), not known(problem, _)
  lasting: true
relations:
  tutoring_rules: |-
    does(up, "increases")
    does(down, "decreases")
    does(same, "does not change")
    did(up, "rose")
    did(down, "fell")
    did(same, "did not change")
    opposite(up, down)
    opposite(down, up)

    decided_by(Variable, Cause) if working(Problem), now(Stage), Stage != ss,
      chain(Problem, Stage, Chain), member([Variable, Cause], Chain), Cause != none
    leads_to(Cause, Effect) if controls(Cause, Effect)
    leads_to(Cause, Effect) if controls(Cause, Between), leads_to(Between, Effect)
    named(Concept) if member(Said, [control(Concept), variable(Concept),
      control(reworded(Concept, _)), control(other_units(Concept, _))]), input(Said), concept(Concept, _)

    principle(Variable, "{Name} {Does} here, and {Short} moves {How}.")
      if decided_by(Variable, Cause), concept(Cause, Name), concept(Variable, Short),
        right(Cause, Change), does(Change, Does), link(Cause, Variable, Sign), way(Sign, How)
    principle(Variable, "{Short} is the first link in the chain, so think only of this: {Story}")
      if now(dr), working(Problem), hits(Problem, Variable, _), problem(Problem, _, Story),
        concept(Variable, Short)
    principle(Variable, "Only nerves move {Short}, and DR is over before any of them fires.")
      if now(dr), concept(Variable, Short)
    principle(Variable, "Whatever the nerves signal, the device alone now sets {Short}.")
      if now(rr), working(Problem), clamped(Problem, Variable), concept(Variable, Short)
    principle(Variable, "MAP {Did} in DR, and the nerves move {Short} the opposite way.")
      if now(rr), working(Problem), answer(Problem, dr, map, Change), did(Change, Did),
        concept(Variable, Short)
    principle(Variable, "A reflex only partly makes up for a change, so DR's direction remains.")
      if working(Problem), row(Problem, Variable, Direct, Reflex, Direct), opposite(Direct, Reflex)
    principle(Variable, "This is an exception: the reflex's effect outweighs the small one in DR.")
      if working(Problem), row(Problem, Variable, Direct, Reflex, Reflex), opposite(Direct, Reflex)
    principle(Variable, "Nothing pulls {Short} the other way, so the change that it had remains.")
      if concept(Variable, Short)
    way(same, "with it")
    way(opposite, "the opposite way")
  variables: |-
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
  concept_map: |-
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
  problems: |-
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
  session_rules: |-
    right(Variable, Change) if working(Problem), now(Stage), answer(Problem, Stage, Variable, Change)
    is_wrong(Variable) if now(Stage), right(Variable, Change), not predicted(Stage, Variable, Change)
    is_lost if member(Lost, [dont_know, giving_up(yes), text(_)]), input(Lost)

    sign(up, "↑")
    sign(down, "↓")
    sign(same, "0")
    sign(unsure, "?")
    is_begun(Stage) if now(Stage)
    is_begun(Stage) if predicted(Stage, map, _), not now(Stage)
    cell(Stage, Variable, Sign) if predicted(Stage, Variable, Change), sign(Change, Sign)
    cell(Stage, Variable, "·") if not predicted(Stage, Variable, _)
    table_row(Row) if variable(Variable, Short, _),
      all(Sign, (stage(Stage, _, _), is_begun(Stage), cell(Stage, Variable, Sign)), Signs),
      append([Short], Signs, Row)

    listens_for(prediction, pairs(variable, change), text)
    listens_for(change, change, variable)
    listens_for(control, control, variable)
    listens_for(variable, variable, control)
    needs_alternatives(_) if input(timeout)
    needs_alternatives(_) if input(text(_))
    needs_alternatives(change) if input(variable(_)), not input(change(_))

    is_a_change(Kind) if member(Kind, [prediction, change])
    alternatives(Kind, "Does it increase, decrease or stay the same?") if is_a_change(Kind)
    alternatives(control, "Is it the nervous system, or one of the other variables?")
    alternatives(variable, "Is it {Names:or}?") if all(Short, variable(_, Short, _), Names)

    # Short answers are asked for without buttons at first, because recall teaches more.
    buttons_for(_, hidden, [])
    buttons_for(Kind, shown, [choice("Increases", change(up)), choice("Decreases", change(down)),
      choice("No change", change(same))]) if is_a_change(Kind)
    buttons_for(control, shown, [choice("The nervous system", control(nerves)),
      choice("Another variable", variable(other))])
    buttons_for(variable, shown, Choices)
      if all(choice(Short, variable(Variable)), variable(Variable, Short, _), Choices)
  words: |-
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
