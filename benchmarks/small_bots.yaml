# Model-written and model-labelled messages for calibrating small bots.
# `taught` is what an owner might write, `asked` the same question in a guest's words, and `near`
# a different question in similar words, which this skill must not answer.
restaurant:
  address:
    taught: ["Where are you?", "What is your address?", "How do I find the restaurant?"]
    answer: We are at 14 Lantern Yard, London.
    asked: ["where can I find you?", "whereabouts are you located", "address pls", "what street are you on?", "how do i get to you", "wheres the restaurant", "what's your location", "we're coming from out of town, what's the address"]
    near: ["where are the toilets?", "what is your email address?", "where is your beef from?", "who are you?", "where is my order", "is your street noisy"]
  phone:
    taught: ["What is your phone number?", "How can I call you?", "Can I ring the restaurant?"]
    answer: You can call us on 020 7946 0123.
    asked: ["phone number?", "whats ur number", "can I have your telephone number", "is there a number I can call", "how do I reach you by phone", "my mum would rather ring, what number should she use"]
    near: ["what is your VAT number?", "can I charge my phone there?", "I left my phone at the restaurant", "what is your instagram?", "is your phone line recorded", "is your phone broken"]
  dogs:
    taught: ["Can I bring my dog?", "Are pets allowed?", "Are you dog friendly?"]
    answer: Dogs are welcome on the terrace.
    asked: ["are dogs allowed?", "is it ok if my dog comes along", "do you allow dogs inside", "can my puppy come too?", "we have a small dog, is that a problem?", "dogs ok?", "is your place ok with dogs"]
    near: ["can I bring my cat?", "can I bring my laptop?", "do you have hot dogs?", "are bikes allowed?", "can I bring my own food", "my dog is sick what should I do", "is the dog outside yours", "do you have treats for dogs"]
  children:
    taught: ["Are children welcome?", "Can we bring the kids?", "Is it family friendly?"]
    answer: Children are very welcome, and we have high chairs.
    asked: ["are kids allowed?", "can I come with my toddler", "is the place child friendly", "is it ok to bring children?", "can we bring our baby", "is the restaurant suitable for children"]
    near: ["are students welcome?", "can we bring balloons?", "do kids eat free?", "do you have children?", "is there a playground for children", "how loud are the children"]
  payment:
    taught: ["Can I pay by card?", "Which payment methods do you accept?", "Do you take cash?"]
    answer: We take cash and all major cards, contactless too.
    asked: ["do you take credit cards", "do you accept card payments?", "how can I pay", "is paying by debit card ok", "can i pay contactless", "card or cash?", "I never carry cash, is a card fine"]
    near: ["can I pay later?", "do you sell birthday cards?", "how much do you pay your staff", "do you take requests?", "I lost my card", "is the card machine slow", "is there a minimum spend on card"]
  service_charge:
    taught: ["Is there a service charge?", "Is the tip included?", "Do I need to tip?"]
    answer: We add no service charge. Tips go to the team in full.
    asked: ["do you add a service charge to the bill", "is service included?", "is gratuity included", "do you charge for service", "any service fee?", "is the service charge added automatically"]
    near: ["is there a cancellation charge?", "is breakfast included?", "the service was slow", "is there a shuttle service?", "is the service quick", "who invented the service charge"]
  corkage:
    taught: ["Can I bring my own wine?", "Do you charge corkage?", "Is it BYOB?"]
    answer: You can bring your own wine. Corkage is £12 a bottle.
    asked: ["can we bring a bottle of wine with us", "how much is corkage", "is it ok to bring our own bottle?", "what's the corkage fee", "are we allowed to bring wine", "we've a special bottle of wine at home, could we bring it"]
    near: ["can I bring my own chair?", "which wine goes with fish?", "do you charge for water?", "can I bring my own music", "is the wine chilled", "how strong is the wine"]
  dress_code:
    taught: ["Is there a dress code?", "What should I wear?", "Do I need to dress up?"]
    answer: There is no dress code. Come as you are.
    asked: ["whats the dress code", "can I wear shorts?", "do we have to dress smart", "do you have a dresscode", "is casual clothing ok", "it's a first date, is there any dress code"]
    near: ["is there a door code?", "what should I eat?", "what dressing is on the salad", "where can I buy a dress", "is the dress in the window for sale"]
  wheelchair_access:
    taught: ["Is the restaurant wheelchair accessible?", "Do you have step-free access?", "Is there disabled access?"]
    answer: The entrance, the dining room and one toilet are step-free.
    asked: ["can I get in with a wheelchair", "my mum uses a wheelchair, will she manage?", "wheelchair access?", "are you accessible for disabled people", "is it wheelchair friendly", "is the entrance ok for a wheelchair"]
    near: ["is the restaurant air conditioned?", "is the restaurant noisy", "do you have free refills?", "is the restaurant busy", "can I borrow a wheelchair", "is there a charger for my wheelchair"]
  wifi:
    taught: ["Do you have wifi?", "What is the wifi password?", "Is there internet?"]
    answer: We have free wifi. The password is on the back of the menu.
    asked: ["is there wi-fi", "free wifi?", "can I use your wifi", "have you got wireless internet", "how do i connect to the wifi", "I need to do some work, have you got wifi"]
    near: ["do you have a tv?", "do you have sockets?", "I forgot my email password", "do you have a website", "is the wifi fast", "how secure is the wifi", "why is the wifi down"]
  smoking:
    taught: ["Can I smoke?", "Is there a smoking area?", "Is vaping allowed?"]
    answer: Smoking and vaping are not allowed inside or on the terrace.
    asked: ["is smoking allowed", "where can I have a cigarette", "am I allowed to smoke on the terrace?", "can i vape inside", "what is your smoking policy", "is the terrace ok for smoking"]
    near: ["do you have smoked salmon?", "can I sing?", "is there a play area?", "is filming allowed?", "is the smoke alarm on", "do you sell cigarettes for smoking"]
  parking:
    taught: ["Do you have parking?", "Where can I park?", "Is there a car park?"]
    answer: There is a public car park across the street.
    asked: ["is there parking nearby", "where do I leave my car", "can I park at the restaurant?", "any parking spaces", "parkign?", "we'll be driving down, is there parking"]
    near: ["is there a park nearby for a walk?", "do you have a garden?", "where can I sit?", "can you call me a taxi", "is the parking covered", "how high is the parking barrier", "is there parking for coaches"]
  delivery:
    taught: ["Do you deliver?", "Can I get food delivered?", "Is there home delivery?"]
    answer: We deliver within three miles.
    asked: ["do you do delivery", "can you bring food to my house", "is delivery available?", "could you deliver to my office", "do u deliver", "too tired to go out, do you deliver"]
    near: ["do you cater weddings?", "my delivery was cold", "can I get food poisoning from oysters", "do you dance?", "is the delivery driver insured", "is the delivery box recyclable"]
  vouchers:
    taught: ["Do you sell gift vouchers?", "Can I buy a gift card?", "How do I get a voucher?"]
    answer: Gift vouchers are sold at the bar.
    asked: ["I'd like to buy a voucher for a friend", "are gift cards available", "do you do gift certificates?", "gift voucher", "it's my sister's birthday soon, do you do gift vouchers"]
    near: ["do you sell cookbooks?", "can I buy your olive oil?", "my voucher has expired", "what gift should I get my wife", "are the vouchers refundable", "how long are the vouchers valid"]
  outside:
    taught: ["Do you have outdoor seating?", "Can we sit outside?", "Is there a terrace?"]
    answer: We have a heated terrace with ten tables.
    asked: ["are there tables outside", "can we eat outdoors?", "do you have a patio", "is there any outside seating", "it's sunny so can we sit outdoors"]
    near: ["can we sit at the bar?", "is it cold outside?", "do you have booster seats", "is there a cloakroom?", "is the outdoor seating shaded", "how windy is the outdoor seating"]
  private_hire:
    taught: ["Can I hire the restaurant for a party?", "Do you have a private room?", "Do you host private events?"]
    answer: Our back room seats twenty and can be hired.
    asked: ["can we rent the place for a birthday party", "is private hire possible?", "I want to hold an event at your restaurant", "do you do private dining", "is the restaurant available for a private party"]
    near: ["do you have rooms for the night?", "can I hire a bike?", "is my data private?", "is the party next door loud", "can I hire a DJ for the party"]
  jobs:
    taught: ["Are you hiring?", "Do you have any jobs?", "How can I apply to work for you?"]
    answer: Send your CV to the manager.
    asked: ["any job vacancies?", "I'm looking for a job as a waiter", "are you looking for staff", "can I work there", "I'm a student looking for work, are you hiring"]
    near: ["are you joking?", "do you have any offers?", "how does this oven work", "do you like your job", "is the hiring manager nice", "how much do the jobs pay"]
  music:
    taught: ["Do you have live music?", "Is there a band playing?", "When is the jazz night?"]
    answer: A jazz trio plays on Thursdays.
    asked: ["any live music this week", "do bands play at your place?", "is there live music on", "do you put on live bands", "my wife loves jazz, is there ever live music"]
    near: ["do you have live lobster?", "do you show live football?", "when is the quiz night?", "play some music", "is the music loud", "can the music be turned down"]
  halal:
    taught: ["Is your meat halal?", "Do you serve halal food?", "Are you halal certified?"]
    answer: Our chicken and lamb are halal.
    asked: ["is the chicken halal", "halal?", "do you have halal options", "is the food halal", "is the chicken halal"]
    near: ["is your meat organic?", "do you serve kosher food?", "is your fish fresh?", "do you serve thai food", "is the meat frozen", "how is the meat cooked"]
  cake:
    taught: ["Can I bring a birthday cake?", "Can we bring our own cake?", "Do you charge for cutting a cake?"]
    answer: Bring a cake and we will serve it for free.
    asked: ["is it ok if we bring a cake for my son's birthday", "may I bring my own cake", "are we allowed to bring in a birthday cake?", "my son turns six, could we bring a birthday cake"]
    near: ["how do I bake a cake", "can I bring a friend?", "when is your birthday?", "is the birthday cake vegan", "how big is your birthday cake"]
shop:
  returns:
    taught: ["How do I return an item?", "What is your returns policy?", "Can I send it back?"]
    answer: Return anything within 30 days for a refund.
    asked: ["I want to return something I bought", "can i return this", "how do returns work?", "it doesn't fit, can I return it", "it doesn't suit me, how can I return the item"]
    near: ["what is your privacy policy?", "how do I review an item?", "when will the item be back in stock", "is the returned item resold"]
  shipping_cost:
    taught: ["How much is shipping?", "Is delivery free?", "What does postage cost?"]
    answer: Shipping is £4, and free over £50.
    asked: ["what are the shipping costs", "do I have to pay for shipping?", "how much do you charge for delivery", "shipping fee", "is the shipping expensive"]
    near: ["how much is gift wrapping?", "how much is the helmet", "is assembly free?", "is the shipping insured", "is the shipping carbon neutral"]
  shipping_time:
    taught: ["How long does delivery take?", "When will my order arrive?", "How fast do you ship?"]
    answer: Orders arrive in two to four working days.
    asked: ["what's the delivery time", "how many days until it gets delivered?", "how long is shipping", "how quickly can you deliver", "is the delivery quick"]
    near: ["how long does the battery last?", "how long does a repair take?", "when will the sale start", "is the delivery tracked", "is the delivery van electric"]
  password:
    taught: ["I forgot my password", "How do I reset my password?", "I can't log in"]
    answer: Use the reset link on the sign-in page.
    asked: ["can't remember my password", "password reset", "lost my pasword, help", "need a new password", "sorry, silly me, I've forgotten the password"]
    near: ["I forgot my umbrella", "how do I reset my bike computer?", "I can't pay", "is my password encrypted", "how strong must the password be"]
  warranty:
    taught: ["Is there a warranty?", "How long is the guarantee?", "What does the warranty cover?"]
    answer: Every bicycle has a two-year warranty.
    asked: ["do your bikes come with a warranty", "what guarantee do I get?", "warranty period", "is it under warranty", "is the bike under warranty"]
    near: ["is there a manual?", "how long is the frame?", "what does the course cover?", "is the warranty transferable", "can I extend the warranty"]
  cancel_order:
    taught: ["How do I cancel my order?", "I want to cancel an order", "Can I still cancel my purchase?"]
    answer: Cancel from your account until the order is packed.
    asked: ["please cancel my order", "I ordered by mistake and need to cancel", "is it possible to cancel an order?", "bought the wrong size, how can I cancel the order"]
    near: ["how do I place an order?", "how do I cancel the newsletter?", "I want to add to my order", "I don't want to cancel my order", "why was my order cancelled"]
  abroad:
    taught: ["Do you ship abroad?", "Do you deliver internationally?", "Can I order from outside the UK?"]
    answer: We ship to all of Europe.
    asked: ["is international shipping available", "can you send it to another country?", "do you ship overseas", "I live in another country, do you ship abroad"]
    near: ["do you have shops abroad?", "do you ship on sundays?", "can I order by phone?", "who pays customs when you ship abroad"]
  student:
    taught: ["Do you offer a student discount?", "Is it cheaper for students?", "Do students get money off?"]
    answer: Students get 10% off.
    asked: ["any discounts for students", "I'm a student, do I get a discount?", "student discount", "I'm at uni, is there a student discount"]
    near: ["do you offer a military discount?", "is it cheaper for pensioners?", "do you offer student internships", "is the student discount ending"]
out_of_scope:
  ["what's the weather tomorrow", "who won the world cup", "asdfgh", "how tall is Everest?",
   "I need a plumber", "what is 17 times 4", "translate hello into French", "is the moon hollow?",
   "my train is late", "do you have it?", "can I?", "is there", "what is your", "how much", "blue",
   "can you fix my printer", "write me a poem", "do you sell lottery tickets?", "where is Peru",
   "what time is it in Tokyo", "is there a pharmacy near you?", "do you have a swimming pool?",
   "can I rent a car?", "what is your hygiene rating?", "who is the chef", "I want to complain",
   "are you on the stock market?", "how do I lose weight", "can I leave my luggage with you?"]
# In the shape of an ordinary request, on a subject that none of the skills touches.
far_fetched:
  ["do you rent out bicycles", "can I get a haircut?", "do you repair watches", "I'd like to buy a lawnmower",
   "do you offer piano lessons?", "can you recommend a dentist", "is there a volcano nearby?",
   "how do I renew my passport", "I want to adopt a llama", "do you have a helipad", "can we go fishing",
   "where can I get a tattoo", "what is the speed of light", "do you do tax returns?", "can I book a flight",
   "I need to print a document", "how much is a horse", "is it going to snow", "do you sell tyres",
   "can you teach me to juggle", "are there any ghosts", "when is the next eclipse", "do you fix boilers",
   "can I hire a surfboard", "I would like to learn Spanish", "how do magnets work", "do you cut keys?",
   "is the library open", "what are the rules of cricket", "can you mow my lawn"]
