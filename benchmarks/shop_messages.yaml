# Model-written and model-labelled messages for the intents of HINT3's sofmattress training split,
# which has no validation split. They ramble, drop words and misspell, as people do in a chat.
100_NIGHT_TRIAL_OFFER:
  ["if i dont like it after sleeping few weeks can i give back in trial", "100 nights trail means what", "is there any trail period",
   "Can I use for some days and then decide", "hundred days offer please explain", "sir trial is free or we have to pay first",
   "what happens after 100 days", "I saw ad in facebook about 100 night free, how it is work", "any conditions for the trial period",
   "want to test the bed at home before final purchase"]
ABOUT_SOF_MATTRESS:
  ["is this indian company", "never heard about this brand, who are you people", "why should i take sof and not kurlon",
   "about ur company", "What is special in your mattress compared to other companies", "sof means", "how old is your brand",
   "how you are better than sleepwell"]
CANCEL_ORDER:
  ["pls cancle it", "I ordered yesterday by mistake two times, one i want to cancel", "dont want this order now",
   "kindly cancel the order no 48213 as i am shifting to other city", "Cancellation", "i have asked for cancel but no reply till now",
   "cancel my booking of mattress", "how to cancle the oder"]
CHECK_PINCODE:
  ["560037", "do u deliver in guwahati", "my pin code is 411045 delivery available?", "Delivery to kerala possible", "pin 700091",
   "I am staying in small village near nashik can you send there", "is service available in my area", "shipping to jammu",
   "can it be delivered at Bhopal 462001", "home delivery available in patna or not"]
COD:
  ["can i pay after i receive the mattress", "cash on delivary", "cod available for 600042?", "I dont have card, will give cash when it comes",
   "is there pay on delivery", "Why cod is not showing", "payment at the time of delivery ok?", "i want cash on delivery only"]
COMPARISON:
  ["ergo or ortho which one", "whats the diffrence in both", "ortho vs ergo", "I am confused between the two models can u tell what is different",
   "which one is more soft ergo or ortho", "why ortho is costlier than ergo, what is the difference", "compare both", "diff between two types"]
DELAY_IN_DELIVERY:
  ["I ordered on 3rd and till today nothing came", "still not delivered", "why it is taking this much time", "20 days over no mattress",
   "You said 7 days now its 3 weeks very bad", "my order is late", "not yet recieved my matress", "delivery date is gone and nobody came",
   "how many more days i have to wait already too much delay", "waiting since last month"]
DISTRIBUTORS:
  ["any showroom in hyderabad", "where is ur shop in chennai", "i want to see and feel the mattress physically before buying", "dealer in jaipur",
   "I have a furniture shop and want to sell your products", "store address", "Is there any outlet at Noida", "where are you located",
   "can i come and check at your place", "franchise enquiry", "only online or in market also available", "bangalore show room location pls"]
EMI:
  ["emi on debit card?", "can i pay monthly", "how much per month for 6 months emi", "bajaj card accepted for emi", "instalment facility is there",
   "I dont have credit card but want to take on emi what is the process", "finance available", "no cost emi on hdfc", "can pay in 3 parts?",
   "what documents for EMI", "intrest rate for emi"]
ERGO_FEATURES:
  ["ergo details", "is ergo soft or hard", "thickness of ergo matress", "tell more about ergo one", "what material is inside the ergo",
   "I want to know about ergo model for me and my wife", "ergo specification"]
LEAD_GEN:
  ["call me on my number", "i want to speak with sales executive", "can somebody ring me tomorrow morning", "give ur contact number", "customer care no",
   "I am ready to purchase what to do next", "how can i place the order", "pls ask your team to contact me regarding purchase", "need to talk",
   "want to book one", "plz cal me"]
MATTRESS_COST:
  ["price of queen size", "how much for 72x60", "king size 8 inch rate", "prize", "what is the cost of single bed matress", "kitne ka hai",
   "Send me price list", "double bed mattress how much rupees", "I need 78*72 6 inch what will be the total amount", "starting range",
   "ortho king price", "cost pls", "what is the cheapest one you have", "tell me the rates first"]
OFFERS:
  ["any coupon code", "diwali sale is going on?", "can u reduce something, any discount for two pieces", "todays offer", "promo code for first order",
   "is there any cashback", "what is the best deal you can give me", "discont", "any offer running now on king size"]
ORDER_STATUS:
  ["i placed order last week when will i get", "tracking id", "order no 55120 status pls", "has it been shipped", "when my mattress will come",
   "I have paid but not got any update about dispatch", "want to know where my parcel reached", "check my oder", "expected delivery date of my order",
   "is my order confirmed"]
ORTHO_FEATURES:
  ["my mother is 68 and has lower back pain which is suitable", "doctor told to use firm mattress for spine", "orthopedic", "is ortho hard or medium",
   "i get up with shoulder and back pain daily", "good for spondylitis?", "ortho matress details", "L4 L5 disc problem", "what layers are in ortho",
   "need something for backpain"]
PILLOWS:
  ["pillow also there?", "i need only 2 pillows", "memory foam pillow", "do u have pilow", "show me pillow types", "want a soft pillow for neck",
   "can I order pillow separately without mattress", "cushion available"]
PRODUCT_VARIANTS:
  ["what all types you have", "show mattresses", "is it spring or foam", "need a good matress for my new home", "how many models are there",
   "catalogue", "which material do you use", "looking for a mattress for double bed, show options", "memory foam mattress available?", "mattress"]
RETURN_EXCHANGE:
  ["it is too hard i want to give it back", "wrong size came need replacement", "when will i get my refund", "return policy",
   "I received damaged piece please take it back and send new", "how to retrun", "not comfortable, want my amount back", "can i change ergo to ortho after delivery",
   "pickup for return not done"]
SIZE_CUSTOMIZATION:
  ["my cot is odd size can you make as per my measurement", "can u make 70 by 47", "customized size possible", "i need 2 inch less in length than standard",
   "do you make to order sizes", "I selected wrong size want to modify it", "non standard bed", "coustom size"]
WARRANTY:
  ["how many years guarantee", "warrenty", "if it sags after 2 years will you cover", "how to claim warranty", "gaurantee period of ortho",
   "is there warranty card with it", "what is covered in 10 years"]
WHAT_SIZE_TO_ORDER:
  ["queen size dimensions", "6 by 6", "72*36", "my bed is 6.5 feet by 5 feet which should i select", "how to measure", "what is size of king in cm",
   "single bed size", "sizes", "75x60x6 available?", "I dont know my cot size is queen or king", "which thickness are available"]
"":
  ["do you sell sofa", "bed sheets available", "i want wooden cot", "mattress protector", "do you have blankets", "how to clean the mattress",
   "can I keep it on the floor", "what is the weight", "is it waterproof", "can we fold it", "how to open the packing", "there is some smell from it",
   "will you take my old mattress", "need gst invoice", "send bill copy on mail", "i want to change my address", "change my mobile number",
   "payment failed but money deducted", "website is not opening", "otp not coming", "unable to login", "do you accept paytm", "job vacancy",
   "I want to work in your company as driver", "we are a digital marketing agency and can improve your sales", "we supply foam raw material whom to contact",
   "hindi me baat karo", "tamil", "kya hai ye", "mujhe samajh nahi aaya", "Rahul", "my name is priya sharma", "abc@example.com", "xxxxxxxxxx",
   "Mumbai", "from kolkata", "yes", "no", "ok", "hi", "hello sir", "thanks", "good morning", "bye", "hmm", "okk", "ok i will check and tell", "not now",
   "later", "wait", "one minute", "i will discuss with my husband", "just browsing", "nothing", "not interested", "already told", "what", "??", "this one",
   "second", "both", "same", "send photo", "any video", "colour options", "is the cover washable", "does it get hot in summer", "bed bugs problem",
   "can both sides be used", "is it safe for baby", "who will carry it to 4th floor", "do I need to be at home", "are you open on sunday",
   "is it on amazon", "reviews", "where to write review", "your ad is very nice", "stop sending me messages", "why you are not replying",
   "you are not understanding my question", "this is not what i asked", "useless service", "anybody there", "i am 45 years", "weight 90 kg",
   "for my parents", "for guest room", "we are two adults and one kid", "i sleep on side", "I can't sleep at night", "currently using coir",
   "I bought from other company last year", "lockdown", "is your factory working in corona time", "do you sanitize", "need a loan",
   "i want to buy mobile", "recliner chair price", "dining table", "curtains", "air cooler", "dog bed", "yoga mat", "car seat cover",
   "do you repair old mattress", "can I get on rent", "second hand", "ghh", "asdf", "k", "test", "start", "main menu", "go back", "other",
   "i have a query", "one doubt", "need help", "more information", "please tell", "details", "I have one more question regarding this",
   "link is not working", "cart is empty", "how to apply", "it shows error", "what is your name", "who is the owner", "is gst number required",
   "I got a message from you", "i have sent mail", "ok done", "received thank you", "very comfortable we are happy", "what time is it",
   "tomorrow", "after 5 pm", "next month i will take", "salary not come yet", "can i gift wrap", "is it eco friendly", "fire resistant?",
   "how long it takes to expand after unboxing", "should i flip it", "zip is broken", "can i put electric blanket on it", "termite", "iso certified"]
