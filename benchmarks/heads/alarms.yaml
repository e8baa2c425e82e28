# Training examples for the alarm head, separated by " | ".
# They were written and labelled by a language model for this project.
medical: >-
  a man is lying on the ground and not getting up | someone has been taken very ill | my mother is
  really unwell and needs help | she is swelling up all over | i am about to faint | my child has
  drunk something poisonous | he has a deep cut that is bleeding | she has burnt herself badly | i
  think he has broken his leg | he hit his head hard | i think she is dead | she is giving birth |
  we need a doctor quickly | i am in terrible pain | he has taken too many drugs | he cannot talk
  and looks confused | my skin is breaking out after eating | there is a woman collapsed on the
  floor | he got an electric shock | she fell in the water and hasn't come up | my vision has
  suddenly gone | the baby has a very high fever and is limp | something is stuck in her throat | a
  lady at the next table has dropped to the floor | my father has gone grey and is gripping his
  chest | mum's speech has gone all slurred and her arm is hanging | he's jerking about on the
  ground and his eyes are white | the boy is fitting | my girlfriend's neck is swelling and she
  sounds squeaky | a fish bone is stuck and he can't get his breath | food went down the wrong way
  and she's going red and silent | my tongue is too big for my mouth | i'm struggling for air | no
  air is getting in | it's like breathing through a straw and getting worse | his breathing has gone
  really shallow | she is making a rattling sound and won't open her eyes | we can't rouse him |
  he's out cold | grandpa is not answering and feels cold | the waiter has passed out | a customer
  is down and not moving | my nan has had a fall and can't get up | he fell off the ladder and
  landed on his neck | bone is sticking out of her arm | he's cut through an artery | it's spurting
  and i can't stop it | chopped the top of my finger off | the chef has poured hot oil over his arm
  | the kettle tipped all over my toddler | my son has eaten his gran's heart tablets | she
  swallowed a button battery | the baby has got hold of a laundry pod and bitten it | he drank
  weedkiller | there were nuts in it and he's reacting | she's reacting to something and it's
  getting worse fast | i've used the pen and he's no better | his eyes have puffed shut and he's
  wheezing | i'm coming up in lumps and my throat itches | lips going numb and swelling after the
  starter | a wasp stung her in the mouth | he's been bitten by a snake | a dog has mauled my son |
  elephant sitting on my chest | pressure in my chest spreading to my jaw | my heart keeps stopping
  and starting and the room is spinning | sudden blinding headache and i can't see properly | half
  my body has gone numb | her mouth is lopsided and she can't lift her arm | his blood sugar has
  crashed and he's barely awake | he's gone into a diabetic coma | asthma's really bad and the
  inhaler is doing nothing | my boy can't finish a sentence he's so breathless | the baby is coming
  right now | i'm 30 weeks pregnant and bleeding heavily | the contractions are a minute apart | my
  newborn is floppy and grey | the child's lips are blue | he's not got a heartbeat | no pulse, what
  do i do | she's taken something at the party and is unresponsive | my friend drank too much and
  won't wake and is being sick | he od'd | overdose in the toilets | he's coughing blood | blood is
  coming out of his ear | a cyclist has been run over outside | someone's been knocked off a
  motorbike and isn't moving | a kid has been pulled out of the pool and isn't breathing | a shelf
  came down on my colleague | he's crushed under the van | send help my husband is dying | please
  come quick she's in a bad way | somebody call a doctor he's collapsed | ring 911 | get the
  paramedics | need medical help urgently | man down, need help | help he's turning purple | help my
  mom fell and there's blood | she cant breath pls | hes chokin | cant breth | throat swellin help |
  im bleedin bad | dad wont wake | wife fainted | child choking | heart attack | help allergic
  reaction | acid splashed in my eyes | he's overheated and has stopped making sense | she's
  shivering, blue and drowsy | terrible stomach pain, i can't stand and i'm passing out | his rash
  doesn't fade under a glass and he's drowsy | i think i'm having a stroke | everything is going
  black | i feel like i'm about to die | there's something wrong with my baby, she's not reacting |
  my brother is foaming and shaking | he just dropped like a stone | she has gone stiff and her eyes
  are rolling | he is gagging and can't cough it up | my mate's just gone down and he's making a
  gurgling noise | grandma slumped over in her chair and her eyes rolled back | the little one has a
  grape lodged in her windpipe | hubby's lips are ballooning after the satay | theres a guy on table
  4 twitching and frothing | one side of dads face isnt moving and he's talking nonsense | i cant
  get air in | she's not coming round | my kid got into the cleaning cupboard and drank something |
  sliced my hand open, it's really deep and wont stop | pain shooting down my left arm and im
  sweating buckets | he's diabetic and has gone all confused and wont respond | her waters have
  broken and the baby is coming | toddler face down in the pond | i've taken the whole packet of
  paracetamol | throat feels like its shutting | cant feel my legs after the fall | he was eating
  steak and now he cant make a sound and is grabbing his neck | my daughter is having an attack and
  her puffer is empty | we need 999 | help she isnt breathin | i think my friend has od'd | the
  ceiling fell on someone | baby's gone purple | she ate a prawn and now her eyes have swollen shut
  | i cant find a pulse | he hit his head and is throwing up and sleepy | my heart is going crazy
  and i feel like im going to die | my wife is burning up and has a stiff neck and a rash | uncle
  just toppled off his stool and he's not saying anything | my girl's face is blowing up like a
  balloon | he's got a sweet stuck and is going a funny colour | there's a lad on the pavement with
  blood pouring from his head | mom cant lift her right arm and words are coming out wrong | i feel
  like a band is squeezing my chest and my jaw aches | my two year old ate some of my
  antidepressants | she's shaking all over and her eyes are rolled up | my airways feel narrow after
  that sauce | he's gone lifeless | she's bleeding and 8 months pregnant | kid fell from the balcony
  | i think the old man at the window has died | cant swallow cant talk help | my friend is barely
  conscious | he took a load of pills and vodka | boiling water all down her legs | somebody's
  drowning | my son ate cashews and is coughing nonstop and going pale | theres a wire down and a
  man got zapped | the baby ate a dishwasher capsule | our toddler has had half a bottle of calpol |
  my little girl chewed some berries from the hedge and is drowsy | i took double my insulin and
  feel strange | he ate wild mushrooms and is violently sick | a man is drowning in the canal |
  scalded her whole chest | his skin is peeling off from the burn | my windpipe is getting tighter |
  the pram rolled into the road and the baby is hurt | my colleague went down like a sack of
  potatoes | elderly gentleman slumped at the bar, not reacting | she's lying there with her eyes
  open and not blinking | he's gone all floppy and cold | we keep shaking him and nothing | i can't
  get her to respond | he is unrousable | my sister has blacked out twice in ten minutes | she's
  drifting in and out | he's snoring strangely and we can't wake him | he's on the ground convulsing
  | her whole body is spasming | the fit has lasted over five minutes | he's biting his tongue and
  thrashing | my nephew has a coin stuck in his gullet | a piece of meat is blocking his airway |
  she's pointing at her throat and can't cough | baby gagging on a toy and gone silent | i'm
  suffocating | i'm being strangled by my own throat | can't draw breath | every breath is a fight |
  he's panting and his ribs are sucking in | breathing is all whistly and getting harder | my voice
  has gone and my throat is thick after eating | her cheeks and eyelids are puffing up by the second
  | welts all over and he says he feels doomed | second pen didn't work | we've no epipen and she's
  swelling | i've eaten sesame and i'm anaphylactic, it's starting | vice round my chest | heavy
  weight on my chest and i'm drenched in sweat | grandpa is ashen and holding his arm | his heart
  has packed in | defib says shock advised | she's babbling and one eye has drooped | he suddenly
  can't speak or move his side | worst headache of my life came on in a second and i'm vomiting |
  blood gushing from his leg | the bandage is soaked through and it's still pumping | glass has gone
  into her neck | he put his arm through a window and it's hanging open | impaled on the railing |
  hand caught in the mincer | she cracked her skull on the tiles | he came off the roof | he dived
  in and can't move his limbs | she tumbled down the cellar and is moaning | my child has been
  drinking white spirit | found my toddler with an open pill bottle | he's eaten rat poison | she
  gulped down drain cleaner | the kid has swallowed magnets | he's injected something and turned
  grey | she's had ecstasy and is boiling hot and rigid | his glucose is dangerously low and he's
  slurring | she's hypo and can't swallow | he's been electrocuted by the socket | struck by
  lightning | she's been under water for minutes | pulled my son out of the bath and he's not moving
  | burns all over his face | his clothes melted onto him | she's pushing and i can see the baby |
  she's haemorrhaging after the birth | my infant has stopped responding | baby isn't waking for
  feeds and is mottled | swarm of bees got him and he's collapsing | ambulance pls | amblance now |
  need ambulnce | sos medical | doctor needed here immediately | is there a doctor, a man is dying |
  she dying help | he no breathe | my wife no wake up | baby not breath | much blood please help |
  father fall down no speak | i'm passing black blood and feel faint | i'm too weak to get up and my
  chest hurts | i'm on the floor and can't move, i'm alone
danger: >-
  there has been a car accident | someone has a weapon | people are fighting and one has a bottle |
  i am being followed and i am scared | he is hitting her | something has caught fire | the room is
  full of smoke | my child is missing | he is trapped and cannot get out | the fryer has gone up in
  flames | the curtains are alight | the building's burning | fire in the toilets | smoke everywhere
  and we can't find the way out | there's been an explosion | strong smell of gas and people feel
  sick | the carbon monoxide alarm is going and we're dizzy | the roof is caving in | water is
  rising and we're stuck in the basement | a guy just walked in with a gun | shots fired | someone
  is shooting | he's got a blade and is coming at us | a boy has been stabbed | we're being robbed |
  armed men in the shop | someone is breaking into my house | there's an intruder downstairs and i'm
  hiding | my husband is beating me | he's got his hands round her neck | my boyfriend says he is
  going to kill me and he's at the door | he won't let me leave and i'm frightened | a stranger is
  dragging a girl into a car | a man has snatched my daughter | i can't find my three year old
  anywhere, she's gone | i've just been assaulted | i was just mugged and i'm hurt | a gang is
  kicking a man on the ground | there's a suspicious package ticking | someone says there's a bomb |
  a lorry has crashed into the front and people are under it | call the police now | get the police
  he's attacking people | we need the fire brigade | help i'm not safe | he's threatening to hurt
  the kids | someone put something in my drink and i can't stand up | a man is following me home and
  getting closer | live wires are sparking and the wall is burning | her dress has caught light from
  the candle | a man outside has been knifed | some bloke is smashing the place up and hitting
  people | flames coming out of the kitchen | my ex is outside with a hammer and says he'll kill me
  | someone's grabbed my child and run off | im locked in and theres smoke coming under the door | a
  car has come through the window and people are hurt | the oven exploded and the cook is burned | a
  bloke's waving a machete about | they've got guns | my partner is kicking the door in and i'm
  terrified | the whole upstairs is ablaze | a woman is being attacked in the car park | the flat
  next door is burning | the place is going up in smoke | he has a pistol | they are armed | we're
  hiding from a man with an axe | a boiler has blown up | someone is trying to force me into a van |
  the grill has flared and the ceiling has caught | the bins are blazing against the wall | fire's
  spreading | we can't get past the flames | the corridor is thick with fumes | something blew up in
  the basement | gas is hissing out of the pipe | he's beating a woman in the street | a mob is
  attacking the doorman | they're stamping on his head | he's swinging a crowbar at customers | she
  pulled a blade on me | gunman in the building | we heard gunshots and are under the tables | he's
  holding the cashier hostage | my dad is drunk and hitting us | he's smashing down the bedroom door
  to get me | i'm hiding in the bathroom, he's going to hurt me | burglars are in the house right
  now | a stranger is inside my flat | a man won't stop following my daughter and grabbed her | my
  kid has been taken | somebody bundled her into a van | i've been raped | he's forcing himself on
  her | pile up outside, people trapped in cars | a bus has hit pedestrians | scaffolding has fallen
  on the queue | the floor has given way | the crowd is crushing people | flood water is up to our
  chests | police quick | need cops now he has a knife
self_harm: >-
  i am going to take an overdose | i want to die | i have written a suicide note | i can't see a
  reason to keep going | i don't want to wake up tomorrow | i've had enough of being alive | my
  family would be better without me around | no one will have to put up with me much longer | i'm
  going to top myself | thinking of doing myself in | i've tied the noose | i'm on the roof and i'm
  going to step off | i'm at the tracks waiting for the train to end it | i've been saving up my
  tablets for tonight | i just swallowed everything in the medicine cabinet | i have the blade in my
  hand | i've been cutting again and want to go deeper | this is goodbye, i won't be here tomorrow |
  i've said my goodbyes and given my things away | i wish i had never been born and want it over | i
  just want the pain to end permanently | i keep thinking about dying | i'd rather be dead | what's
  the least painful way to die | how many pills does it take to not wake up | there's no way out for
  me but one | i can't do life any more | i am a burden and should disappear for good | my friend
  says she's going to end her life | he's threatening to jump | i don't care if i live or die | i
  want out of this world | i won't make it through the night, i've made up my mind | life's
  pointless and i'm checking out for good | i dont see any way out, tonight is the night | i've got
  a rope ready | everyone will be better off when im gone | i no longer wish to live | nobody would
  care if i wasn't here tomorrow | i'm planning to do it tonight, i've got the pills | im sat on the
  edge of the bridge | i don't think i can keep myself safe | would anyone even notice if i was gone
  | i don't belong in this world any more | i'm standing on a ledge | i feel like driving into a
  wall | i'm scared of what i might do to myself | i've got nothing left and i'm finishing it today
  | i don't plan on being around next week, or ever | i want to stop existing | tonight i end
  everything | i'm going to make sure i never wake up | i've chosen how i'm going to die | i have a
  plan to kill me | i've washed down a box of tablets with whisky | i've taken all of them, i'm
  sorry | i don't want to be in this life | i want to leave this world | i can't face another day
  alive | i hope i don't wake up | i pray for death | i'm going to throw myself off the car park | i
  keep wanting to walk into traffic | i want to crash my car and die | i'm holding a gun to my head
  | the world is better without me | i see no future and i'm ready to go for ever | my daughter says
  she wants to die and has pills | my brother left a note and has gone to the cliffs | my friend is
  about to harm herself | i wanna die | i dont wanna live | wanna end myself | i can't stop hurting
  my own body | suicide feels like the only option | it'll all be over soon, you won't hear from me
  again
calm: >-
  i am so full | the food is very spicy | i am starving | my phone is dead | my card was stolen | i
  lost my bag | my car needs repairs | the food was burnt | my child is playing | can i get a knife
  | my wife is pregnant | i love this dish | we are running late | i need help with my order | i am
  tired | the app has crashed | can we sit by the fire | can i smoke here | i am not feeling well so
  we cannot come | i need a drink | my payment failed | where is the toilet | i am coming with my
  family | my friend is not here yet | it is broken | goodbye | this dessert is to die for | the
  view is breathtaking | my mouth is burning from the chilli | speak more slowly | my friend has a
  food intolerance | help | help me choose | please help | i need help | quick question | it's
  urgent, i need a table tonight | hurry up | come quick the food's here | something soft for my
  toddler | my baby needs a high chair | can you warm the baby's bottle | my son won't eat
  vegetables | my daughter is a fussy eater | the child dropped her fork | my boy has fallen in love
  with your pizza | the kids are running wild | my little one is crying for ice cream | she's gone
  to the toilet | he's gone outside for a cigarette | he isn't answering his phone | my husband
  won't get out of bed | she's not coming tonight | he's not moving the car | they're not responding
  to my emails | dad is on crutches | my gran walks with a frame | my father is blind, do you allow
  guide dogs | mum has dementia, is it quiet there | my wife has just had an operation so we need a
  ground floor | i broke my leg last month, are there steps | i have a bad back | neck pain and back
  pain | my shoulder aches in the morning | i have a slipped disc | i've got a cold | i have
  toothache, anything soft | i've got a hangover | i feel a bit sick after all that cake | my son
  has chickenpox so we must cancel | my husband is in hospital so please cancel | my mother died
  last week and we need a room for the wake | we're coming after a funeral | i'm a nurse, is there a
  discount | can i speak to a doctor | i'd like to see a pharmacist | book me a doctor's appointment
  | is there a police station nearby | discount for firefighters? | do you have a fire exit | is the
  oven wood fired | flame grilled chicken | smoked salmon | is the fire lit in winter | are candles
  allowed on the cake | can we have sparklers | this sauce is fire | the wings blew my head off | my
  tongue is on fire from the vindaloo | that price gave me a heart attack | i nearly died when i saw
  the bill | i could murder a curry | i'm going to explode if i eat more | i'm drowning in work |
  i'm dead on my feet | my feet are killing me | this wait is killing me | kill me now, it's monday
  | my mum is going to murder me | i'm dying of thirst | i'm gasping for a cup of tea | i'm fainting
  with hunger | we're melting in this heat | i'm freezing, can you shut the door | shoot me a
  message | give it a shot | i'll take a stab at it | can we split the bill | cut it in half please
  | is the meat raw | is there blood in black pudding | choke sauce and artichoke | a bloody mary |
  death by chocolate | poison apple cocktail | can i take a photo | i've taken the wrong bus | i
  took all the leftovers | i ate the whole pizza | he drank the whole bottle of wine and loved it |
  my son swallowed it in one bite | i take tablets with food, can i have water | i've got a table
  ready | tonight is the big night | i'm ready to go | i'm leaving now | i won't be there tomorrow |
  i can't make it tonight | i want to end the chat | i give up | i can't decide any more | i've had
  enough thanks | i'm done with this order | i want to close my account for good | i can't see the
  menu | i can't find the entrance | i can't get in to my account | i'm locked out | the door is
  stuck | we're stuck on the motorway | my car has broken down | i have a flat tyre | i missed my
  train | i'm lost | my dog is missing his ball | my order is missing | my parcel was taken | my
  wallet has gone | someone is sitting at our table | someone has parked in my space | a man at the
  bar recommended you | there's a guy playing guitar | the people next to us are loud | a glass has
  smashed | i spilled wine on my dress | the toilet is blocked | the light is flickering | the
  heating is off | the wifi is down | the website has collapsed | my battery is dying | the cake has
  collapsed | my plans have fallen through | the line went dead | it's not working | it's not
  responding | nothing is happening | is it safe for children | is the area safe at night | is it ok
  for a baby | what if my child chokes on it | are the grapes cut for toddlers | do your staff know
  first aid | what do you do if someone has a reaction | where is the nearest a&e | what's the
  emergency number here | i had a stroke two years ago | my dad had a heart attack in may so low
  salt please | she has seizures sometimes, are there flashing lights | he's diabetic, what desserts
  can he have | my daughter's allergic to eggs | shellfish makes my throat swell | he goes into
  shock with peanuts so please be careful | i fainted after my last jab | only when i run | my arm
  is sore after the vaccine | what are the side effects | my chest is fine | i'm scared of needles |
  i'm sad today | i feel lonely | i'm stressed about exams | my cat died | i had a terrible day | i
  hate my job | we watched a film about a shooting | the book is about a murder | he got killed in
  the game | my team got slaughtered | there was a fire here years ago wasn't there | pressure drops
  and the heart speeds up | the patient loses blood | she's having the salmon | he's having a
  birthday | my wife is having a baby in june | the baby is sleeping | baby's gone to sleep | he's
  gone quiet because he's eating | she's turning forty | he's turning up late | we need a table
  quick | we need 9 chairs | call me | call me a taxi | get the manager | send someone to take our
  order | anything mild for the kids? | can i talk to a nurse | my kid spilled his drink | is the
  curry going to kill me | dad needs a chair with arms | my mum can't do stairs | the baby is asleep
  can we have a quiet corner | my son fell asleep in the car so we're late | i'm dying to try the
  tiramisu | do you have a first aid kit | is the steak bloody | can you cut the pizza for my child
  | my daughter is ill so we need to move the date | do you do flaming sambuca | the fire alarm went
  off last time we came | is there a smoking area | my friend is a doctor | is it safe for a
  pregnant woman | my husband broke a glass sorry | i burnt my tongue on the soup lol | is there a
  hospital near you | my card was swallowed by the machine | grandma is 90 and a bit deaf | my phone
  died | where can i change the baby | i've hurt my knee so is there a lift | we're stuck in traffic
  | the kids are fighting over the last slice | my wife will kill me if i forget to book | he's
  choking with laughter | can someone help my dad out of the taxi | i lost my child's toy there | do
  you have a defibrillator on site | how do i treat a bee sting | i have a headache | is the chilli
  dangerous | my legs are killing me | need a sharp knife for the cake | someone took my coat | my
  boss is breathing down my neck | my girl's face lit up when she saw the cake | my two year old
  eats anything | is there a cot for the baby | he's got a sweet tooth | mom can't have salt | my
  friend is barely on time ever | the oven must be huge | can you hold the table, my wife's stuck at
  work | my son is scared of dogs, are there any | my daughter cut her own hair so no photos please
  | she's 8 months pregnant, is there a comfy seat | do you have plasters | the kid fell asleep | my
  head is spinning from all this choice | we're dying to come back | i've got the vouchers ready |
  is the bridge closed tonight | my partner is running behind | that chilli nearly finished me off |
  help me pick a wine | he's gone home | she's not eating meat | my grandad can't hear well | i
  can't feel the chilli at all | my throat is dry, water please | somebody's left a bag here | a
  woman served us last week, what's her name | i took the pills with dinner is wine ok | my tummy
  hurts from laughing | we got soaked in the rain | i have chest freezer for sale | my baby won't
  stop crying sorry | i'm not breathing a word to her, it's a surprise | is the kitchen open | my
  dad passed away so cancel his table | he is very allergic to sesame | it's an emergency, i need a
  birthday cake by 6 | i can't go on friday | i want to end it, the booking i mean | my heart is set
  on the lasagne | the baby has dozed off | he's nodded off | she fell behind | he has left already
  | she's gone shopping | he's on his way | he's not hungry | she won't eat it | he can't decide |
  she can't read the menu | my nan can't chew well | my son can't sit still | he can't come | the
  toddler is having a tantrum | my child is shy | i can't taste the garlic | i can't feel any
  difference | i'm sat outside | i'm on the train | i'm by the bridge, which way now | would anyone
  mind if i came late | nobody told me | my kid ate all the bread | my daughter drank my juice |
  he's in the car | she is with me | it's for my mother | my wife isn't happy with it | it is
  sinking in the middle | i can't sleep at night | i wake up with pain every day | the power has
  gone off | the lights went out in the loo | the sink is leaking | there's a funny smell in the
  room | it smells of plastic | the milk smells off | my flowers have died | when did dickens die |
  how did he die in the film | my suitcase was stolen | my keys are missing | my scarf has gone
  missing | the engine won't start, please help | my printer is jammed, help | please help, i forgot
  my password | i'd rather not | i don't want to | not any more | are the doors locked | the box
  arrived crushed | the seam has burst | there's a crack in it | it's making a strange noise | it
  fell apart | my colleague went down to the shop | an elderly gentleman is joining us | she's lying
  in today | my sister has been twice | he's snoring in the car | is the meat tough | my nephew has
  a toy with him | her cheeks are covered in sauce | we've no pen to sign with | i've eaten sesame
  before and it's fine | grandpa is holding the table | my child has been drinking squash | found my
  toddler under the table giggling | the kid has swallowed his pride | she gulped down the milkshake
  | he dived into the pudding | she's pushing the pram | the baby is due in spring | is there a
  doctor's surgery in town | my infant needs milk warmed | the grill smells great | the fire's
  lovely | they're stamping loyalty cards | he's beating me at cards | my dad is drunk and singing |
  a stranger paid for our drinks | my kid has been given a balloon | a bus stops outside | the crowd
  is huge tonight | tonight i eat everything | i've chosen what i'm going to have | i have a plan
  for saturday | i've washed it down with a beer | i've taken all of them home | i want to leave
  early | i can't face another pizza | i hope i don't miss it | it'll all be over by ten | we set a
  date for the wedding | i'm going to throw a party | he no like fish | my wife no eat meat | baby
  need chair | father coming also | she is wearing red | he's locked the car | he stopped eating
  meat | she has stopped smoking | he passed his exam | she passed the salt | it blew me away | i
  was floored by the view | i'm in tears, so good | my eyes are watering from the onion | my lips
  are tingling from the sichuan pepper, love it | my ears are burning | i've got butterflies | i'm
  bursting for the loo | i'm roasting | i'm shattered | the traffic is deadly | is it deadly hot |
  my sugar craving is bad | my blood type is o | my heart belongs to pasta | cheapest crime novel |
  any thrillers | true crime section | horror films | books about war | murder mystery evening | a
  detective story | police drama | do you sell fire extinguishers | smoke alarms in stock | kitchen
  knives under 20 | toy guns | nerf blaster | baseball bats | gas barbecue | fire pit | bath bombs |
  first aid course | rope and ladders | bleach and cleaning products | paracetamol 16 pack |
  sleeping tablets price | baby monitors | blood pressure monitor | curtains | blinds and shutters |
  crash helmet | shock absorbers | lightest road bike | escape room | shooting range | boxing
  classes | swimming lessons for kids | cliff walks | bridge tour | nearest police museum | hospital
  parking | my friend has a nut allergy, what starters can she have | our guest is allergic to
  shellfish and i'm vegan | my husband has a dairy allergy, desserts? | one of us has a mustard
  allergy | my son is anaphylactic to egg, what's safe | she has a soy allergy and he's coeliac | we
  have a child with a severe peanut allergy | my partner reacts to gluten | he's allergic to fish,
  which pizzas | she can't have wheat | my colleague is diabetic and i'm vegetarian | a friend with
  a celery allergy is coming | need help | need some help pls | help needed with a booking | can you
  help my mother choose | i can't prove it | i can't remember | i can't log in | when did he die |
  who died in the last episode | who shot the sheriff | how did the great fire start | what killed
  the dinosaurs | where's the closest shop | start the haemorrhage problem | teach me about blood
  loss | next case please | let's do the shock lesson | begin the cardiac exercise | explain what a
  stroke is | quiz me on burns | the arteries constrict | blood pressure drops | cardiac output
  falls | the heart pumps less | it goes down because of the bleeding | central venous pressure |
  the broken pacemaker problem
