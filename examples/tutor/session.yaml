# The top of the conversation: a problem, its three stages, and the predictions for each.
operators:
  - key: work_problem
    goal: tutor
    preconditions: input(problem(Problem)), problem(Problem, Title, Story)
    purpose: work through the problem “{Title}” with you
    recipe: |
      assert working(Problem)
      do remember(problem, Problem)
      inform "{Title}. {Story}"
      for each stage(Stage, _, _): work_stage(Stage)
      stop unless all(Each, missed(_, Each), Missed), length(Missed, Count), minus(21, Count, Right)
      inform "\n\nThat completes the problem. You had {Right} of the 21 predictions right at once."
      do offer("Another problem", tutor)

  - key: choose_problem
    goal: tutor
    preconditions: all(choice(Title, problem(Problem)), problem(Problem, Title, _), Choices)
    purpose: know which incident to work on
    recipe: |
      elicit problem "Which problem would you like?" expects problem buttons Choices within 86400
      stop if input(timeout)
      retry-at tutor

  - key: work_stage
    goal: work_stage(Stage)
    preconditions: working(Problem), stage(Stage, Short, Meaning), chain(Problem, Stage, Chain)
    purpose: get the {Short} stage right
    recipe: |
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

  - key: ask_prediction
    goal: predict
    preconditions: now(Stage), stage(Stage, When, _), variable(Variable, Short, Long),
      not predicted(Stage, Variable, _)
    purpose: hear your own prediction before we discuss it
    recipe: |
      ask(Variable, "In {When}, what happens to {Long} ({Short})?", prediction, shown)
      note_predictions(Variable)
      retry-at predict

  - {key: column_is_full, goal: predict}

  - key: note_whole_column
    goal: note_predictions(_)
    preconditions: all(Change, input(change(Change)), Changes), length(Changes, 7),
      all(Variable, variable(Variable, _, _), Variables)
    recipe: |
      for each nth(Place, Variables, Variable), nth(Place, Changes, Change): note(Variable, Change)

  - key: note_predictions
    goal: note_predictions(Asked)
    preconditions: now(Stage)
    recipe: |
      if input(change(Change)): note(Asked, Change)
      if is_lost: note(Asked, unsure)
      for each input(pair(Variable, Change)), Variable != rest: note(Variable, Change)
      for each input(pair(rest, Change)), variable(Variable, _, _), not predicted(Stage, Variable, _):
        note(Variable, Change)
      if input(pair(_, _)), not predicted(Stage, Asked, _): inform "Noted."

  - key: note_prediction
    goal: note(Variable, Change)
    preconditions: now(Stage)
    recipe: |
      retract predicted(Stage, Variable, _)
      assert predicted(Stage, Variable, Change)

  - key: show_table
    goal: show_table
    preconditions: |
      all(Short, (stage(Stage, Short, _), is_begun(Stage)), Stages)
      append(["Variable"], Stages, Header)
      all(Row, table_row(Row), Rows)
    recipe: do draw_table(Header, Rows)

  # Every question goes through here, so that silence and puzzling answers are met in one way.
  - key: ask
    goal: ask(Key, Words, Kind, Buttons)
    preconditions: listens_for(Kind, First, Second), buttons_for(Kind, Buttons, Choices)
    recipe: |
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

relations:
  - key: session_rules
    clauses: |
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

conversations:
  - key: what_controls_tpr
    turns:
      - {say: Start the haemorrhage problem, source: is}
      - {say: "CVP, SV, CO and MAP down, TPR up, the rest unchanged", contains: "What controls TPR?"}
      - {say: the nervous system, contains: not acted yet}
      - {say: "it doesn't change", contains: Now RR}
