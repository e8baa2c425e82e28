say:
  reason: That was small talk, from a phrase that I was given. It says nothing about the business.
  generated_label: 🤖 Written by an AI model ({model}), so it may be wrong.
  generated_reason: An AI model wrote that as small talk. Nobody taught it to me, so please don't rely on it.
  instructions: >-
    You are a friendly chatbot making small talk. Reply in one or two short sentences.
    Do not talk about any business, prices, food safety or health. Do not invent things about yourself.
  notes: "You may draw on these notes:"

  morning: Good morning!
  afternoon: Good afternoon!
  evening: Good evening!
  night: Hello, night owl!
  hello_again: [Hello again!, Hi again!, "Hello, I'm here."]
  new: Welcome to {name}.
  new_unnamed: Nice to meet you.
  same_day: Good to see you again today.
  yesterday: Welcome back, two days running.
  this_week: Welcome back. It has been only a few days.
  last_week: Welcome back. It has been a week or so.
  long_ago: Welcome back. It has been a long time!
  monday: I hope your {weekday} is being kind.
  friday: Happy {weekday}!
  weekend: I hope you're enjoying your {weekday}.
  month_begins: And it's {month} already!
  month_ends: "{month} has flown by."
  how_can_i_help: ["How can I help?", "What can I do for you?", "What would you like to know?"]

  thanks: [You're welcome!, My pleasure., Glad to help., Any time!]
  goodbye: [Goodbye! Come back any time., "Bye for now, and take care.", Goodbye! It was good to talk.]
  acknowledge: [All right., OK!]
  agree: [All right., Good!]
  nothing_asked: I haven't asked anything yet, so I'm not sure what that answers.
  decline: [No problem., "All right, no problem."]
  groan: ["I know, I know. I'll stick to answering questions.", They can't all be winners.]
  likewise: [Then we agree!, Good to hear.]
  seen_it: No, I only know things by hearsay. I'm a bot, and I don't get out much.
  and_me: I'm a bot, so my days are all much alike. Thank you for asking!
  time: It's {time} here.
  date: It's {weekday} {day} {month} {year} here.
  laugh: [Glad that made you smile., I do my best!]
  apology: [No harm done., That's quite all right.]
  praise: ["Thank you, that's kind of you.", That's lovely to hear. Thank you!]
  criticism:
    - I'm sorry. I only know what I was taught. Try other words, or I can fetch a person.
    - Sorry about that. A person may be able to do better.

  how_are_you: ["Very well, thank you. How are you?", "All good here. How about you?"]
  name: I'm the bot of {name}.
  name_unnamed: I'm a Whybot, a bot that says only what it was taught.
  is_bot: I'm a bot, not a person. If you would like a person, just ask.
  age: I'm a program, so I have versions instead of birthdays.
  maker: I run on Whybot, and the people who look after me taught me what I know.
  home: I'm a program, so I live on a server and in this chat.
  employer: I work for {name}, answering questions in this chat.
  employer_unnamed: I work for the people who taught me, answering questions in this chat.

  cannot_do: Sorry, I can't do that. I can't play anything, set alarms or work devices.
  imitate: Sorry, I can't do voices or accents. This is the only one I have.

  joy: [That's great to hear!, I'm so glad to hear it!, How lovely!]
  sadness:
    - I'm sorry to hear that. I hope things get easier soon.
    - That sounds hard, and I'm sorry. Be kind to yourself today.
  fear:
    - That sounds worrying. I hope it turns out better than you fear.
    - I'm sorry that's weighing on you. One step at a time.
  anger:
    - That sounds really frustrating. I'm sorry.
    - I'm sorry, that would try anyone's patience.
  disgust: That sounds unpleasant. I'm sorry.
  disclosure: Thank you for telling me. I'm glad you're here.

  likes: [Good choice!, I can see why., That's a good thing to like.]
  dislikes: [Fair enough. It isn't for everyone., "Understood. Each to their own!"]
  noted: [I see., Interesting!, Thanks for telling me., "Oh, really?"]
  gladly: [Gladly., Good idea.]
  and_you: ["What about you?", "How about you?"]
  no_opinion: I haven't got a view on that, and I'd rather not make one up.
  which_topic: I missed the end of that. What would you like to talk about?
  unknown_topic: I don't know much about that, but I'm listening. What's on your mind?
  by_the_way: [Here's a question., Tell me something., On another note…]
  finish_first: Gladly, once we have finished this.
  open_switch:
    - What would you like to talk about?
    - What has been the best part of your day?
    - What has been on your mind lately?
    - Is there anything that you're looking forward to?
    - What do you like to do when you have an hour to yourself?
    - What is something new that you've tried lately?
    - What could you talk about for hours?

  jokes:
    - I asked the calendar for a favour. It said its days were numbered.
    - Why did the tomato blush? It saw the salad dressing.
    - What do you call a fake noodle? An impasta.
    - Why did the scarecrow win a prize? He was outstanding in his field.
    - I would tell you a joke about pizza, but it's a little cheesy.
    - Why was the computer cold? Someone left its windows open.
    - What did the ocean say to the beach? Nothing, it just waved.
    - Why can't a bicycle stand up alone? It's two tired.
    - What do you call a bear with no teeth? A gummy bear.
    - Why did the maths book look sad? It had too many problems.
    - How does a robot eat its lunch? One byte at a time.
    - Why don't skeletons argue? They haven't got the guts.

data:
  months:
    [January, February, March, April, May, June, July, August, September, October, November,
     December]
