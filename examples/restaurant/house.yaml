# An invented restaurant. Its phone number is from the range that Ofcom keeps for fiction.
settings:
  name: Trattoria Lucciola
  time_zone: Europe/London
  currency: GBP
  phone: 020 7946 0123
  address: 14 Lantern Yard, London
  example: restaurant

skills:
  - key: address
    inputs:
      - Where are you?
      - What is your address?
      - How do I find the restaurant?
      - Where is the restaurant located?
    outputs: We are at <bot.address>.

  - key: phone
    inputs:
      - What is your phone number?
      - How can I call you?
    outputs: You can call us on <bot.phone>.

  - key: dogs
    inputs:
      - Can I bring my dog?
      - Are pets allowed?
    outputs: Dogs are welcome on the terrace. Assistance dogs are welcome everywhere.

  - key: children
    inputs:
      - Are children welcome?
      - Do you have high chairs?
      - Can we bring the kids?
    outputs: Children are very welcome, and we have high chairs.

  - key: payment
    inputs:
      - Can I pay by card?
      - Do you take cash?
      - Which payment methods do you accept?
    outputs: We take cash and all major cards, contactless too.

  - key: service_charge
    inputs:
      - Is there a service charge?
      - Is the tip included?
    outputs: We add no service charge. Tips go to the team in full.

  - key: corkage
    inputs:
      - Can I bring my own wine?
      - Do you charge corkage?
    outputs: You can bring your own wine. Corkage is £12 a bottle.

  - key: dress_code
    inputs:
      - Is there a dress code?
      - What should I wear?
    outputs: There is no dress code. Come as you are.

  - key: wheelchair_access
    inputs:
      - Is the restaurant wheelchair accessible?
      - Do you have step-free access?
    outputs: The entrance, the dining room and one toilet are step-free.

  - key: wifi
    inputs:
      - Do you have wifi?
      - What is the wifi password?
    outputs: We have free wifi. The password is on the back of the menu.

  - key: smoking
    inputs:
      - Can I smoke?
      - Is vaping allowed?
    outputs: Smoking and vaping are not allowed inside or on the terrace.

conversations:
  - key: house_rules
    turns:
      - {say: "what is the address?", source: address, contains: Lantern Yard}
      - {say: "are dogs allowed?", source: dogs}
