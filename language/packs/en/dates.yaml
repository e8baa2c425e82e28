# Rules are regular expressions over the line that language/shapes.py describes: every piece ends
# with a space, and numbers are figures. `{name}` stands for one of the `parts`.
data:
  day_first: true
  likely_morning_hours: [11]
  weekdays: {mon: 0, tue: 1, wed: 2, thu: 3, fri: 4, sat: 5, sun: 6}
  months:
    {jan: 1, feb: 2, mar: 3, apr: 4, may: 5, jun: 6, jul: 7, aug: 8, sep: 9, oct: 10, nov: 11,
     dec: 12}
  ordinals:
    {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8,
     ninth: 9, tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14,
     fifteenth: 15, sixteenth: 16, seventeenth: 17, eighteenth: 18, nineteenth: 19,
     twentieth: 20, thirtieth: 30}
  feasts:
    {christmas eve: [12, 24], xmas eve: [12, 24], christmas day: [12, 25], xmas day: [12, 25],
     christmas: [12, 25], xmas: [12, 25], boxing day: [12, 26], new years eve: [12, 31],
     nye: [12, 31], new years day: [1, 1], valentines day: [2, 14], valentines: [2, 14],
     halloween: [10, 31]}
  near_days: {yesterday: -1, today: 0, tomorrow: 1, overmorrow: 2}
  vague_counts: {a: 1, an: 1, the: 1, a couple of: 2, a couple: 2, a few: 3}
  fractions: {half: 30, quarter: 15, an hour: 60, half an hour: 30}
  days_in_unit: {day: 1, week: 7, fortnight: 14, month: month}
  minutes_in_unit: {min: 1, minute: 1, hr: 60, hour: 60, day: 1440, week: 10080, month: 43200}
  days_of_set: {all: [0, 1, 2, 3, 4, 5, 6], working: [0, 1, 2, 3, 4], weekend: [5, 6]}
  from_monday: {this_week: [0, 6], next_week: [7, 13], this_weekend: [5, 6], next_weekend: [12, 13]}
  hours_of_part: {morning: [6, 12], lunch: [12, 15], afternoon: [12, 18], evening: [17, 23]}
  range_words: [to, till, til, until, through, thru, up to, to the, until the, till the]
  range_leads: [from, between]
  between_and: [between, and]

  parts:
    weekday_name: >-
      (?:mon|tues|wednes|wedens|wednsday|thurs|fri|satur|sater|sun)days?|mon|tues?|weds?|thur?s?|fri|(?<!we\s)(?<!be\s)(?<!i\s)sat|(?<!the\s)sun
    weekday: '(?P<weekday>{weekday_name}) '
    weekday_name_after: '(?:on )?{weekday_name} (?!\d\d? n?th |the )'
    month_name: >-
      jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may(?! (?:i|we|be|come|have|not) )|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?
    month: '(?P<month>{month_name}) '
    year: '(?:, |of )?(?P<year>20[1-9]\d) (?!{am_pm})|(?:of )?this year '
    on_weekday: '{weekday}(?:on )?(?:the )?'
    count: '(?P<count>\d{1,3}|a couple of|a couple|a few|an?) '
    span: '{count}(?:more )?(?P<unit>day|week|fortnight|month)s? (?:time )?(?:and (?P<more>\d) days? )?'
    tomorrow: '(?:tomm?orr?ow|tomm?orr?o|2 ?morrow|tmrw?|tmw|tomoz) '
    about: '(?:about |around |roughly |approximately |approx |say |like )'
    am_pm: '[ap] ?m |oclock |o clock |ish '
    half_of_day: >-
      (?P<am>am |a m |in the morning |this morning )|(?P<pm>pm |p m |in the (?:evening|afternoon) |(?P<night>at night ))
    mark: '(?:oclock |o clock |ish |hrs |hr |h ){1,2}'
    # What follows a number that is not a time.
    counted: >-
      (?:th|nth|/|%|€|£|\$|percent|euros?|pounds?|dollars?|quid|people|ppl|persons?|pax|guests?|adults?|kids?|child|children|of|others?|more|friends?|seats?|tables?|couples?|covers?|diners?|days?|weeks?|months?|years?|hours?|minutes?|mins?|stars?|items?|times?)\s
    not_price: '(?<![€£$] )'
    hour: '(?P<hour>\d\d?) '
    named_hour: '(?P<noon>noon |midday |mid day )|midnight '
    cue: '(?:at|around|round|about|by|before|after|until|till|til|approximately|time is|time to|time of|time) '

  days:
    figures:
      - '{on_weekday}?(?P<year>20\d\d) [/-] (?P<month>\d\d?) [/-] (?P<day>\d\d?) '
      - '{on_weekday}?(?P<either>(?P<day>\d\d?) (?P<sign>[/-]) (?P<month>\d\d?) )(?P=sign) (?P<year>(?:20)?\d\d) '
      - '{on_weekday}?(?P<either>(?P<day>\d\d?)\.(?P<month>\d\d?))\.(?P<year>(?:20)?\d\d) '
      - '{on_weekday}?(?!24 / 7 |1 / 2 (?!at|for|$))(?P<either>(?P<day>\d\d?) / (?P<month>\d\d?) )(?:this year )?'
    calendar:
      - '{on_weekday}?(?P<day>\d\d?) (?:n?th )?(?:day )?(?:of )?{month}(?!\d\d? n?th ){year}?{weekday_name_after}?'
      - '{on_weekday}?{month}(?:the )?(?P<day>\d\d?) (?!{am_pm}|people |of us )(?:n?th )?{year}?{weekday_name_after}?'
      - '{on_weekday}?{month}(?P<day>\d\d?)\.(?P<year>20\d\d) '
      - '{weekday}(?:on )?(?:the )?(?P<day>\d\d?) n?th '
      - '{weekday}(?:on )?the (?P<day>\d\d?) (?!{counted})'
      - '(?P<day>\d\d?) n?th (?:of )?(?:this|the|(?P<next>next)) month '
      - '(?P<day>\d\d?) th (?!1 |option|birthday|anniversary|wedding|floor|street|time|person|guest|cheapest|most|best)'
      - '(?:on|for|until|till) the (?P<span>(?P<day>\d\d?) nth )(?=$|at |for |please |around |to )'
    nth_weekday:
      - '(?:(?P<nth>[1-5]) n?th|last) {weekday}(?:of|in) (?:(?:this|the|(?P<next>next)) month |{month})'
    feast:
      - '(?P<feast>(?:christmas|xmas) (?:eve|day)|boxing day|new years (?:eve|day)|nye|valentines day) '
      - '(?:on|at|until|till) (?P<span>(?P<feast>christmas|xmas|valentines|halloween) )'
    next_week:
      - 'next (?:week (?:on )?)?{weekday}'
      - '{weekday}(?:of )?next week '
    last_week:
      - 'last {weekday}'
    ahead:
      - 'in {about}?{span}(?:from (?:now|today) )?'
      - '{span}(?:from (?:now|today) |today |(?:from|on) {weekday})'
      - '{weekday}(?P<unit>week) '
    coming:
      - '(?:this coming|this|coming|upcoming) {weekday}'
    weekday:
      - '{weekday}'
    overmorrow:
      - 'day after {tomorrow}'
    tomorrow:
      - '{tomorrow}'
      - '{span}(?:from )?{tomorrow}'
    yesterday:
      - '(?:yesterday|last night) '
    today:
      - '(?:todays?|tonights?|tonite|2 nite|this (?:evening|afternoon|morning|lunchtime)) '

  times:
    from_now:
      - 'in {about}?(?:(?P<half>half (?:an )?hour )|{count}(?:min(?:ute)?s? ))(?:time )?'
      - 'in {about}?{count}(?P<hours>hours? |hrs? )(?P<half>and a half )?(?:time )?'
      - '^(?:right )?now $|(?:right|free|available|table|tables|come) (?P<span>now )'
      - '{count}(?:(?P<hours>hours? )|min(?:ute)?s? )from now '
    past_hour:
      - '(?:a )?(?P<offset>half|quarter|\d\d?) (?:min(?:ute)?s? )?(?:past|after) (?:{hour}|{named_hour})(?!{counted}){mark}?{half_of_day}?'
      - '(?P<offset>half) {hour}(?!{counted}){mark}?{half_of_day}?'
      - '(?:a )?(?P<offset>quarter|an hour|half an hour|\d\d?(?= min)) (?:min(?:ute)?s? )?(?P<before>to|before|till|til|of) (?:{hour}|{named_hour}){mark}?{half_of_day}?'
    to_hour:
      - '(?<!from )(?<!for )(?<!of )(?P<offset>5|10|20|25) (?P<before>to) (?P<hour>[1-9]|1[0-2]) (?!{counted}){mark}?{half_of_day}?'
    clock:
      - '(?:12 )?{named_hour}'
      - '(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d)? {mark}?{half_of_day}?'
      - '{not_price}(?P<hour>\d\d?)(?:\.| h )(?P<minute>[0-5][05]) (?!{counted}){mark}?{half_of_day}?'
      - '(?P<hour>\d\d?)(?:\.| | oh |)(?P<minute>[0-5]\d) (?:{mark}?{half_of_day}|{mark})'
      - '(?P<hour>[1-9]|1\d|2[0-3]) (?P<minute>00|15|20|25|30|35|40|45|50|55) (?!{counted}|{month_name} )'
      - '{hour}(?:{mark}?{half_of_day}|{mark})'
      - '{cue}{about}?(?P<span>(?P<hour>\d\d?)(?P<minute>[0-5][05])? )(?!{counted})'
      - '(?<!for )(?<!of )(?P<span>{hour})(?=tonight |this evening |this afternoon |sharp )'
    bare:
      - '{not_price}(?P<hour>\d\d?)(?P<minute>[0-5][05])? (?!{counted})'

  halves:
    greeting: ['good (?:morning|afternoon|evening) ']
    am: ['(?:morning|breakfast) ']
    pm: ['(?:tonight|tonite|evening|afternoon|dinner|supper) ']

  day_parts:
    greeting: ['good (?:morning|afternoon|evening) ']
    morning: ['(?:mornings?|breakfast) ']
    lunch: ['(?:lunch time|lunchtimes?|lunch) ']
    afternoon: ['afternoons? ']
    evening: ['(?:tonight|tonite|evenings?|nights?|dinner time|dinner|supper) ']

  weekday_sets:
    all: ['(?:every day|everyday|each day|daily|all week|7 days a week) ']
    working: ['(?:weekdays?|week days|weeknights?|during the week) ']
    weekend: ['weekends? ']
    one: ['{weekday}']

  day_ranges:
    in_month:
      - '(?:from )?(?:the )?(?P<first>\d\d?) (?:n?th )?(?:- |to |until |till |through |(?<=th ))(?:the )?(?P<last>\d\d?) (?:n?th )?(?:of )?{month}'
      - '(?:from )?{month}(?P<first>\d\d?) (?:n?th )?(?:- |to |until |till |through )(?P<last>\d\d?) (?!{am_pm})(?:n?th )?'
    this_week: ['(?:this|the rest of the) week ']
    next_week: ['next week ']
    this_weekend: ['(?:this|the) weekend ']
    next_weekend: ['next weekend ']

  untils:
    lasting:
      - 'for (?:the next )?{count}(?P<unit>min|minute|hr|hour|day|week|month)s? '
    until:
      - '(?:until|untill|till|til|through|back on|back) '
