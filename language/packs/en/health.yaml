# For noticing a statement about health that an argument graph has no node for.
say:
  item_as_statement: I have {item}

hear:
  reaction:
    - (allergy|allergies|allergic|hypersensitive|hypersensitivity|reaction|reactions|react|reacts|reacted)
    - (give|gives|gave) me [(a|an)] [(bad|terrible)] (rash|rashes|hives)
    - (brings|bring|brought) me out in
    - (makes|make|made) me (swell|break out)
  reaction_to:
    - (allergy|allergies|allergic|hypersensitive|reaction|reactions|react|reacts|reacted) [badly] to
  # The end of "latex and drug allergies".
  shared_allergy:
    - <thing> (allergy|allergies)
  others:
    - (other|else|more|further)
  having:
    - i [(also|do)] (have|have got|got|take|am on|am taking) [(a|an)] <thing>
  # Comments on what was said before, which state nothing new.
  aside:
    - (it|that|this|when|where|grew|outgrew|i grew|i outgrew|lucky|good for) *
    - "* (ask|check with|talk to|call|see) (my|a|the) (doctor|gp|nurse|pharmacist) *"
  # After a question about an allergy, these name something that the person does react to.
  allergen_named:
    - (just|only|to) <thing>
  # Questions and suppositions that name what the speaker may have.
  wondering:
    - "* (with|despite|if i (have|had|take|am on)) <thing>"
    - (is|does|will|would) my <thing> (a problem|an issue|matter|count|change anything|be a problem)
  general_health:
    - (healthy|health|medical|condition|conditions|illness|illnesses|nothing wrong)
  statement:
    - (suffer|suffers|suffering|suffered|diagnosed|recovering|recovered|treated for|tested positive|prescribed|admitted|intolerant|intolerance)
    - (not|never) [(feel|feeling|been|very|too)] [(very|too|so)] (well|healthy)

data:
  allergy_words: [allergy, allergic]
  vague_words:
    [bunch, loads, load, ton, tons, plenty, couple, numerous,
     anything, something, things, stuff, lots, lot, loads, many, few, more, further, health,
     medical, underlying, existing, pre, condition, conditions, problem, problems, issue, issues,
     illness, illnesses, disease, diseases, wrong, those, these, them, above, sort, take, taking,
     ill, sick, whatsoever]
  well_words: [healthy, fit, fine, good, great, perfectly, otherwise, generally, completely, health,
               normal, better, much, relieved, ok, okay, feel, feeling, perfect, excellent, shape, totally]
  ailments:
    [pregnant, pregnancy, expecting a baby, breastfeeding, breast feeding, ivf, trimester, cancer,
     tumour, tumor, leukaemia, leukemia, epilepsy, epileptic, seizure, stroke, heart attack,
     heart disease, heart failure, heart condition, heart problem, angina, pacemaker, arrhythmia,
     atrial fibrillation, afib, high blood pressure, low blood pressure, blood pressure,
     hypertension, cholesterol, blood clot, dvt, embolism, haemophilia, hemophilia, bleeding disorder,
     blood thinner, anticoagulant, warfarin, copd, emphysema, pneumonia, tb, sleep apnoea,
     sleep apnea, kidney disease, kidney failure, dialysis, liver disease, lupus, crohn, ibs, ibd,
     gout, eczema, hay fever, hayfever, migraine, headache, fever, high temperature, flu, cough,
     a cold, sore throat, infection, shingles, herpes, chickenpox, measles, malaria, lyme,
     long covid, ms, parkinson, alzheimer, dementia, depression, depressed, anxiety, bipolar,
     schizophrenia, autism, autistic, adhd, ptsd, ocd, anorexia, bulimia, obese, obesity,
     overweight, bmi, anaemic, anemic, sickle cell, thyroid, pcos, guillain barre, autoimmune, palsy,
     hernia, ulcer, vertigo, tinnitus, faint, fainted, fainting, dizzy, nausea, vomiting,
     diarrhoea, diarrhea, syndrome, disorder, prediabetes, prediabetic, pre diabetes, pre diabetic,
     diabetes insipidus, diabetes, asthma, surgery, disabled, disability, lactose intolerant,
     phobia, insomnia, acne, sepsis, unwell]
  ailment_endings: [itis, osis, iasis, emia, pathy, ectomy, otomy, algia, penia, plegia, trophy,
                    phobia, thyroidism, oma, cardia, plasty]
  not_ailments: [diagnosis, prognosis, sympathy, empathy, diploma, oklahoma, academia, nostalgia,
                 catastrophy, telepathy]
  body:
    [heart, lung, kidney, liver, spleen, pancreas, bowel, stomach, gut, chest, throat, skin, blood,
     brain, nerve, bone, joint, spine, bladder, prostate, breath, breathe, breathing, rash, hives,
     swelling, swollen, pain, ache, hurt, bleed, bleeding, bruise, sick, ill, poorly, illness,
     disease, symptom, injury, immune]
  care: [medicine, medication, meds, drug, drugs, pill, pills, tablet, tablets, medicines,
         medications, treatment, therapy, operation, prescription]
  often_misspelled: [allergy, allergic, allergies, reaction, pregnant, suffer, diagnosed, severe,
                     never, epilepsy, disease, daughter, husband, mother, father, brother]
  not_typos:
    [later, latest, late, latte, laser, lately, rather, other, bother, farther, further, gather,
     ever, every, fever, lever, newer, nerve, server, several, serve, sever, supper, super, suffix,
     safer, offer, action, relation, ration, dietetic, diabolic, dialect, dialectic, diuretic,
     aspiring, insult, insulting, insuring, robber, rubbed, rubble, number, runner, glove, globe,
     grove, drag, drum, medical, medic, mediation, meditation, dedication, present, regnant,
     decease, month, months, matter, motor, mouth, faster, fatter, feather, brought, broker,
     allergen, allergist, allege, alley, reason, reach, reading, section, suppressed, system,
     cell, cello, week, weak, weekly, weekend, weekday, high, sight, blond, flood, sugar, shock,
     stock, shook, shop, shot, short, sunday, someday, saturday, monday, money, private, primary,
     room, prefer, puffed, suffered, immune, chemist, steroid, wheel, wheat, where, cheese, there,
     these, those, think, thing, thank, three, transport, transparent, condo, tablet, table,
     needle, needed, closed, close, clinic, celia, cecilia, asthenia, anaplasia, either, neither]
  examples:
    [I have a medical condition, I have a chronic illness, I have a rare genetic disease,
     I have heart trouble, I have a lung disease, I have a skin condition, I have a nerve disorder,
     I have a mental illness, I have a blood disorder, I have an infection, I have a virus,
     I tested positive for covid, I have covid, I feel ill today, I keep throwing up, my back hurts,
     I am in pain, I get dizzy spells, I pass out, I am expecting a baby, I am nursing my baby,
     I just gave birth, I am trying to conceive, I had an operation, I was in intensive care,
     I have an implant, I take prescription medicine, I am on antidepressants, I am on beta blockers,
     I take hormones, I have a bad knee, I broke my leg, I am blind, I use a wheelchair,
     I have fits, I have a runny nose, I have stomach problems, I am a heavy smoker,
     I am an alcoholic, I had bad side effects from a vaccine, I am very frail, I have a tumour]
  other_examples:
    [I have a question, I have an appointment, I have a car, I have no time, I have a job,
     I have insurance, I have an ID card, I have two kids, I have a booking, I have to go,
     I have been vaccinated before, I have a day off, I am on holiday, I am on my way, I take the bus,
     I have a dog, I have an idea, I have a flight to catch, I have another question, I live in the city, I work in an office, I am a teacher,
     I am a nurse, my name is Alex, I am Sam, I am 40 years old, I am a woman, I am new here,
     I am in a hurry, I am confused, I am happy, I am bored, I am nervous, I am hungry,
     I want to get vaccinated, I need a booster, I want to book a covid vaccine,
     I had my first dose, I need advice, I need help, I want to talk to a doctor,
     I will go to the hospital, I prefer the pharmacy, I am travelling next week, I like music,
     I do not understand, that is helpful, thank you very much, hello there, good morning, goodbye,
     you are useless, tell me a joke, opening hours, parking, the price, side effects, vaccine,
     never mind, I am not interested, let me check, I am free on Monday, nice weather today]
