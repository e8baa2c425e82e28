# Tutoring methods. Each wrong variable gets up to two different ones, and then the answer.
operators:
  - key: discuss_variable
    goal: discuss(Variable)
    preconditions: variable(Variable, Short, Long), now(Stage), right(Variable, Change)
    purpose: help you see what happens to {Long}
    recipe: |
      inform "\n\nLet's look at {Short}." | "\n\n{Short} needs another look."
        | "\n\nLet's think about {Short} again."
      correct(Variable)
      note(Variable, Change)

  - key: give_the_answer
    goal: correct(Variable)
    preconditions: all(Method, tried(Variable, Method), Tried), length(Tried, Count), Count >= 2
    recipe: |
      stop unless variable(Variable, Short, _), right(Variable, Change), does(Change, Does)
      inform "Here is the answer: {Short} {Does}."

  - key: method_incident
    goal: correct(Variable)
    preconditions: not tried(Variable, incident), now(dr), working(Problem), hits(Problem, Variable, How)
    purpose: start from what the incident itself does
    recipe: |
      assert tried(Variable, incident)
      inform "The incident acts on this variable directly: {How}."
      check(Variable)

  - key: method_clamped
    goal: correct(Variable)
    preconditions: not tried(Variable, clamped), now(rr), working(Problem), clamped(Problem, Variable)
    purpose: recall what the incident has taken over
    recipe: |
      assert tried(Variable, clamped)
      inform "The nerves would normally adjust it, but in this patient no reflex can reach it."
      check(Variable)

  - key: method_mechanism
    goal: correct(Variable)
    preconditions: |
      not tried(Variable, mechanism), neural(Variable), working(Problem), now(Stage), Stage != ss
      not (Stage = dr, hits(Problem, Variable, _)), not clamped(Problem, Variable)
    purpose: bring out what controls this variable, and when
    recipe: |
      assert tried(Variable, mechanism)
      teach_control(Variable)
      teach_when(Stage, Variable)
      check(Variable)

  - key: method_determinant
    goal: correct(Variable)
    preconditions: not tried(Variable, determinant), decided_by(Variable, Cause)
    purpose: follow the chain of causes
    recipe: |
      assert tried(Variable, determinant)
      teach_determinant(Variable, Cause)
      teach_value(Cause, Variable)
      check(Variable)

  - key: method_equation
    goal: correct(Variable)
    preconditions: |
      not tried(Variable, equation), product(Variable, One, Other), not now(ss)
      concept(Variable, Whole), concept(One, First), concept(Other, Second)
      right(One, OneChange), does(OneChange, OneDoes), right(Other, OtherChange), does(OtherChange, OtherDoes)
    purpose: use the equation that defines this variable
    recipe: |
      assert tried(Variable, equation)
      inform "Remember that {Whole} = {First} × {Second}. Here {First} {OneDoes} and {Second} {OtherDoes}."
      if opposite(OneChange, OtherChange), decided_by(Variable, Cause), concept(Cause, Stronger):
        inform "The change in {Stronger} is the larger."
      check(Variable)

  - key: method_two_stages
    goal: correct(Variable)
    preconditions: |
      not tried(Variable, two_stages), now(ss), working(Problem), concept(Variable, Short)
      row(Problem, Variable, Direct, Reflex, _), did(Direct, First), did(Reflex, Second)
    purpose: add up the two stages that you have already solved
    recipe: |
      assert tried(Variable, two_stages)
      inform "SS is DR and RR together. {Short} {First} in DR, and {Second} in RR."
      check(Variable)

  - key: method_principle
    goal: correct(Variable)
    preconditions: principle(Variable, Words)
    purpose: give you the principle to reason from
    recipe: |
      stop unless all(Method, tried(Variable, Method), Tried)
      assert tried(Variable, principle(Tried))
      inform Words
      check(Variable)

  - key: check_variable
    goal: check(Variable)
    preconditions: concept(Variable, Short), now(Stage), stage(Stage, When, _), right(Variable, Change)
    purpose: see whether you can now predict it
    recipe: |
      ask(Variable, "So what happens to {Short} in {When}?", change, shown)
      judge(change(Change), Variable)
      inform "Correct." | "That's right." | "Exactly." | "Yes, good." | "Well done."

  # A right answer passes without comment here; a wrong one ends the method.
  - {key: answer_is_right, goal: "judge(Expected, _)", preconditions: input(Expected)}

  - key: try_another_method
    goal: judge(_, Variable)
    recipe: |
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
    purpose: find the mechanism of control
    recipe: |
      retract near_miss(_)
      assert taught_control(Variable)
      find_control(Variable, "What controls {Short}?")

  - key: find_control
    goal: find_control(Concept, Words)
    recipe: |
      ask(control, Words, control, hidden)
      respond(Concept)

  # The nervous system answers the first question too, so that is dropped from the agenda.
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
    recipe: [count_near_miss, 'find_control(Step, "And what controls {Name}?")']

  - key: near_miss_too_far_back
    goal: respond(Concept)
    preconditions: input(control(baroreceptors)), concept(Concept, Name)
    recipe: |
      inform "The baroreceptors sense the pressure, but something carries their signal."
      ask_again(Concept, "So what controls {Name}?")

  - key: near_miss_in_other_units
    goal: respond(Concept)
    preconditions: input(control(other_units(Concept, Said))), concept(Concept, Name)
    recipe: |
      inform "{Said} and {Name} are one quantity in different units."
      ask_again(Concept, "Try again. What controls {Name}?")

  - key: near_miss_reworded
    goal: respond(Concept)
    preconditions: input(control(reworded(Concept, Said))), concept(Concept, Name)
    recipe: |
      inform "No, {Said} is the same thing as {Name}."
      ask_again(Concept, "So what controls {Name}?")

  - key: near_miss_itself
    goal: respond(Concept)
    preconditions: named(Concept), concept(Concept, Name)
    recipe: |
      inform "That is the same thing that I am asking about."
      ask_again(Concept, "So what controls {Name}?")

  - key: near_miss_backwards
    goal: respond(Concept)
    preconditions: named(Effect), leads_to(Concept, Effect), concept(Concept, Name), concept(Effect, Other)
    recipe: |
      inform "No, it is the other way round: {Name} controls {Other}."
      ask_again(Concept, "So what controls {Name}?")

  - key: control_not_found
    goal: respond(_)
    preconditions: open_goal(correct(Variable))
    recipe: judge(control(nerves), Variable)

  - key: ask_again
    goal: ask_again(Concept, Words)
    recipe: [count_near_miss, "prune-replace find_control(_, _) with find_control(Concept, Words)"]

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
    purpose: find what sets the reflex off
    recipe: |
      if taught_trigger: inform "MAP {Did} in DR."
      if not taught_trigger: ask_trigger(Change, Variable)
      inform "The reflex works to bring MAP back."

  - key: ask_trigger
    goal: ask_trigger(Change, Variable)
    recipe: |
      assert taught_trigger
      ask(map, "The nervous system reacts to MAP. What did MAP do in DR?", change, shown)
      judge(change(Change), Variable)

  - key: ask_determinant
    goal: teach_determinant(Variable, Cause)
    preconditions: concept(Variable, Short), concept(Cause, Name)
    purpose: find the cause before the effect
    recipe: |
      ask(determinant, "Which variable has the most effect on {Short} here?", variable, hidden)
      if input(control(Step)), between(Cause, Step, Variable), concept(Step, Finer):
        ask(determinant, "And which of the seven variables sets {Finer}?", variable, hidden)
      if not input(variable(Cause)), input(variable(Other)), link(Other, Variable, _), concept(Other, Minor):
        prune-replace teach_determinant(_, _) with
          inform "{Minor} does affect it, but here {Name} matters more."
      judge(variable(Cause), Variable)
      inform "Yes." | "Right." | "Good."

  - key: ask_value
    goal: teach_value(Cause, Variable)
    preconditions: chance(0.5), concept(Cause, Name), right(Cause, Change)
    recipe: |
      ask(Cause, "And what happens to {Name}?", change, shown)
      judge(change(Change), Variable)

  - key: tell_value
    goal: teach_value(Cause, _)
    preconditions: concept(Cause, Name), right(Cause, Change), does(Change, Does)
    recipe: inform "In this stage {Name} {Does}."

relations:
  - key: tutoring_rules
    clauses: |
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
