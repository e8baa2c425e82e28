say:
  opening: A few quick questions and I'm ready for guests. Skip any that you like, or say “back” to change an answer.
  numbered: "{place}/{of} {ask}"
  current: "Skip to keep what I have: {value}"
  reason: Guests ask about this, and I only tell them what you tell me.
  summary: Set the {step}
  ask_name: What is your place called?
  ask_time_zone: Which time zone are you in? Name your country or a big city, or tell me what time it is there.
  ask_currency: Which currency are your prices in?
  ask_hours: When are you open? For example “Mon-Fri 12-3 and 6-11, Sat noon to midnight, closed Sun”.
  ask_phone: Which phone number can guests call?
  ask_address: What is your address?
  ask_menu: Now the menu. Send it as a spreadsheet, or paste it here with a dish and its price on each line.
  ask_menu_for_example: Now the menu. I still have the example's dishes. Send yours as a spreadsheet, or paste it here with a dish and its price on each line.
  is_that_it: "{words}\n\nShall I save that?"
  which_zone: Which of these keeps the same time as you? You can also name another city.
  saved_name: "✓ Name: {value}"
  saved_time_zone: "✓ Time zone: {value}. It is {time} there now."
  saved_currency: "✓ Currency: {value}. A price looks like {sample}."
  saved_hours: "✓ Opening hours:\n{hours}"
  saved_phone: "✓ Phone: {value}"
  saved_address: "✓ Address: {value}"
  more_to_set: /setup takes you through your hours, phone number and address.
  finished: That's it, I'm ready for guests.
  what_next: To teach me more, just tell me, as in “when someone asks about parking, say it's free”. /help shows the rest, and /setup brings these questions back.
  skip_label: Skip
  finish_label: Finish later
  menu_setup: Name, hours, phone and menu

hear:
  asks_setup:
    - "[(start|open|run|redo|continue|resume)] [the] (setup|set up|checklist) [again]"
  asks_skip:
    - "[(just|let us)] (skip|pass|next|keep) [(it|this|that|this one|that one|this step|one)] [for now]"
    - (later|not now|none|same|no change|unchanged|leave it [as it is])
    - (we|i) (do not have|have no) (one|any|[a] (phone|number|menu|address)) [yet]
  declines:
    - (no|nope|nah|not yet|we do not|i do not|we have no) <rest>
  asks_back:
    - "[(no|oops|sorry|wait)] (oops|whoops|typo|wrong|that is (wrong|not right)|i made a (mistake|typo)|(change|fix) (that|the last one))"
  asks_finish:
    - (finish|finish later|done|i am done|that is all|that is it|skip (all|everything|the rest|setup|the (setup|checklist)))
  before_name:
    - ((it|we|the (place|restaurant|cafe|business)|(my|our) (place|restaurant|cafe|business)) (is|are) [(called|named)]|(the|our|its|my) [(restaurant|business)] name is|call (it|us))
  before_address:
    - ((we are|it is) [(located|based)] (at|on|in)|(the|our|my) address is|it is|address is|[you can] find us at)
  no_answer:
    - "(hi|hello|hey|ok|okay|yes|yeah|sure|thanks|thank you|good (morning|afternoon|evening)|let us go|start|go|ready|i do not know|not sure) [there]"
    - (what|which|who|when|where|how|do you|does|can|could|have you|is there|are you) <rest>

data:
  # Offered first, and for a time or an offset. Beside each, names that its own name lacks.
  usual_zones:
    Europe/London: [uk time, gmt, bst, england, scotland, wales, manchester, birmingham, edinburgh,
                    glasgow, liverpool, leeds, bristol, cardiff, cambridge, oxford]
    Europe/Berlin: [cet, cest, central european, munich, hamburg, cologne, frankfurt]
    Europe/Paris: [lyon, marseille, toulouse, bordeaux]
    Europe/Rome: [milan, naples, florence, turin, venice, bologna, roma, milano]
    Europe/Madrid: [barcelona, valencia, seville, malaga]
    Europe/Lisbon: [porto, lisboa]
    Europe/Athens: [eet, eest, eastern european]
    Europe/Istanbul: [ankara]
    Europe/Kyiv: []
    Europe/Moscow: [msk, saint petersburg, st petersburg]
    America/New_York: [est, edt, eastern, nyc, boston, washington, miami, atlanta, philadelphia]
    America/Chicago: [cst, cdt, central time, houston, dallas, austin, texas]
    America/Denver: [mst, mdt, mountain]
    America/Los_Angeles: [pst, pdt, pacific time, california, san francisco, seattle, san diego]
    America/Phoenix: []
    America/Anchorage: [alaska]
    Pacific/Honolulu: [hawaii]
    America/Toronto: [ottawa]
    America/Vancouver: []
    America/Halifax: []
    America/Mexico_City: []
    America/Bogota: []
    America/Sao_Paulo: [rio de janeiro, rio, brasilia]
    Africa/Lagos: []
    Africa/Johannesburg: [cape town]
    Africa/Nairobi: []
    Asia/Tehran: []
    Asia/Dubai: [abu dhabi]
    Asia/Karachi: []
    Asia/Kolkata: [ist, delhi, mumbai, bangalore, bengaluru, chennai]
    Asia/Kathmandu: []
    Asia/Dhaka: []
    Asia/Bangkok: [hanoi]
    Asia/Jakarta: []
    Asia/Singapore: []
    Asia/Shanghai: [beijing]
    Asia/Tokyo: [jst, osaka, kyoto]
    Australia/Sydney: [aest, aedt, canberra]
    Australia/Brisbane: []
    Australia/Adelaide: []
    Australia/Perth: []
    Pacific/Auckland: [wellington]
    UTC: [utc]
  countries:
    {GB: [uk, britain], US: [usa, america], NL: [holland], TR: [turkey], AE: [uae],
     CZ: [czech republic]}
  # What a word means where it is not the local currency's name too.
  currencies:
    EUR: [euro, €]
    USD: [dollar, $, buck]
    GBP: [pound, sterling, pound sterling, £, quid]
    CAD: [$]
    AUD: [$]
    NZD: [$]
    MXN: [$]
    BRL: [reais, R$]
    CHF: [franc]
    INR: [rupee]
    JPY: [¥]
    RUB: [rouble]
  currency_fillers: [use, price, prices, charge, currency, pay, take]
