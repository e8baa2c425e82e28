# A chain that was learned from an example, in a few words.
say:
  thing: item
  things: items
  that: that
  among_those: "{things} among those"
  marked: "{tag} {things}"
  unmarked: non-{tag} {things}
  is: "{things} with {tag} {value}"
  is_not: "{things} with {tag} not {value}"
  list_is: "{things} with {value}"
  list_is_not: "{things} without {value}"
  below: "{things} with {tag} under {value}"
  at_most: "{things} with {tag} up to {value}"
  above: "{things} with {tag} over {value}"
  at_least: "{things} with {tag} from {value}"
  contains: "{things} with {value} in the {tag}"
  some: the {rank} {things}
  least_money: the {rank} cheapest {things}
  most_money: the {rank} most expensive {things}
  least: the {things} with the {rank} lowest {tag}
  most: the {things} with the {rank} highest {tag}
  sorted_least: the {things}, lowest {tag} first
  sorted_most: the {things}, highest {tag} first
  count: the number of {things}
  sum: the total {tag} of {selected}
  average: the average {tag} of {selected}
  get_value: the {tag} of {selected}
  follow: the {tag} of {selected}
  always: always {name}, kept up to date

data:
  around_a_number: [around, roughly, only, exactly, currently, now, today, total, all, each, costs]
