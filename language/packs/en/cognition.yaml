# How each cognitive action explains itself. A clause follows "I".
say:
  sentence: I {steps}.
  step: "I {step}: {found}."
  unknown: unknown
  private: used something that I can't share
  left_out: I left out {names}, as I have nothing recorded under “{tag}” there.
  find_everything: looked at everything that I know
  find_all: looked up all the {things}
  find_item: looked up {name}
  filter_is: kept those whose {tag} is {value}
  filter_is_not: kept those whose {tag} is not {value}
  filter_list_is: kept those with {value} under “{tag}”
  filter_list_is_not: kept those without {value} under “{tag}”
  filter_marked: kept those marked {tag}
  filter_not_marked: kept those marked not {tag}
  filter_below: kept those whose {tag} is under {value}
  filter_at_most: kept those whose {tag} is at most {value}
  filter_above: kept those whose {tag} is over {value}
  filter_at_least: kept those whose {tag} is at least {value}
  filter_contains: kept those with {value} in their {tag}
  filter_lacks: kept those without {value} in their {tag}
  called: kept those called “{words}”
  with: kept those with {foods}
  without: kept those known to be without {foods}
  safe: kept those known to be without {foods}, because of the allergy
  available: kept those that can be had at that time
  left_out_contents: I left out {names}, as I can't be sure what is in there.
  follow: went to the {tag}
  union: added {other}
  intersection: kept those that are also among {other}
  difference: took away {other}
  sort_ascending: sorted them by {tag} from lowest to highest
  sort_descending: sorted them by {tag} from highest to lowest
  sort_ascending_text: sorted them by {tag} from A to Z
  sort_descending_text: sorted them by {tag} from Z to A
  least: picked the lowest {tag}
  most: picked the highest {tag}
  first: took the first {count}
  element_first: took the first
  element_last: took the last
  element: took number {position}
  value_of_one: read its {tag}
  mark_of_one: checked whether it is marked {tag}
  value_of_many: read the {tag} of each
  count: counted them
  sum: added up the {tag}
  average: worked out the average {tag}
  clock_time: looked at the time
  clock_hour: looked at the hour
  clock_weekday: checked the day of the week
  clock_date: checked the date
  compare_is: checked whether {left} is {right}
  compare_is_not: checked whether {left} differs from {right}
  compare_below: checked whether {left} is under {right}
  compare_at_most: checked whether {left} is at most {right}
  compare_above: checked whether {left} is over {right}
  compare_at_least: checked whether {left} is at least {right}
  compare_contains: checked whether {left} has {right} in it
  branch_then: found that it was so
  branch_otherwise: found that it was not so
  recall: went back to {what}
