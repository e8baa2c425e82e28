settings:
  hours: daily 12:00-23:00
