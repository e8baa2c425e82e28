say:
  all_day: all day
  closed: closed
  every_day: every day
  day_range: "{first} to {last}"
  date: "{weekday} {day} {month}"
  line: "{days}: {hours}"
  otherwise: "Otherwise: {answer}"
  from_time: from {time}
  until_time: until {time}
  from_date: from {date}
  until_date: until {date}

data:
  months:
    [January, February, March, April, May, June, July, August, September, October, November,
     December]
  # For reading hours as an owner types them. Days count from 0 for Monday.
  named_times: {noon: 12, midday: 12, midnight: 0}
  halves: {am: 0, a: 0, pm: 12, p: 12, morning: 0, afternoon: 12, evening: 12}
  before_a_half: [in, the]
  words:
    {mo: [0], mon: [0], monday: [0], mondays: [0], tu: [1], tue: [1], tues: [1], tuesday: [1],
     tuesdays: [1], wed: [2], weds: [2], wednesday: [2], wednesdays: [2], thu: [3], thur: [3],
     thurs: [3], thursday: [3], thursdays: [3], fr: [4], fri: [4], friday: [4], fridays: [4],
     sa: [5], sat: [5], saturday: [5], saturdays: [5], su: [6], sun: [6], sunday: [6],
     sundays: [6], weekday: [0, 1, 2, 3, 4], weekdays: [0, 1, 2, 3, 4], weekend: [5, 6],
     weekends: [5, 6], daily: &week [0, 1, 2, 3, 4, 5, 6], everyday: *week, every day: *week,
     all week: *week, 7 days: *week, seven days: *week, each day: *week,
     closed: closed, shut: closed, not open: closed, except: except, apart from: except,
     but: except, to: to, till: to, til: to, until: to, through: to, thru: to,
     24 hours: always, 24 h: always, 24 7: always, all day: always}
  fillers:
    [we, are, is, our, open, opening, hours, times, from, "on", and, at, the, every, m, h,
     oclock, between, then, again, now, week, lunch, dinner, for, only, also, it, new, in, night]
