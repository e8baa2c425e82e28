format: 1
settings:
  name: Vaccine information
  greeting: Hello! I can tell you where to get a COVID-19 vaccine, and why. I am a simplified illustration
    from 2021 material, not medical advice.
  example: vaccine
  own_subjects:
  - coronavirus
  - medical
conversations:
- key: latex_allergy_alone
  turns:
  - say: I suffer from latex allergy, can I get vaccinated?
    outcome: asked
    source: asthma
  - say: I do not suffer from bronchial asthma
    outcome: asked
    source: anaphylaxis
  - say: I have never had any anaphylaxis
    outcome: answered
    source: monitored
- key: latex_allergy_with_asthma
  turns:
  - say: I suffer from latex allergy, can I get vaccinated?
    source: asthma
  - say: I suffer from bronchial asthma
    source: hospital
  - say: why?
    contains:
    - you have asthma
    - monitoring
    - any site
graphs:
- key: vaccination
  inputs:
  - Where should I get my vaccine?
  - Where can I get my booster?
  - Can I get vaccinated?
  - Where can I get vaccinated?
  - Is it safe for me to have the vaccine?
  - Which vaccination site should I go to?
  - I want to get the COVID vaccine
  - Can I have the jab?
  - Where do I get the jab?
  - Where do I go for my shot?
  - What is the right place to get my COVID shot?
  - Am I OK to be vaccinated?
  - Do I need to be vaccinated in a hospital?
  - Can I get my vaccine at the pharmacy?
  button: Where to get vaccinated
  referral: Please ask a doctor or pharmacist before you are vaccinated.
  disclaimer: This is a simplified illustration, not medical advice.
  sensitive: true
  source: Fazzinga, Galassi and Torroni, “An Argumentative Dialogue System for COVID-19 Vaccine Information”
    (2021), which draws on the Italian Medicines Agency, AIFA
  reviewed: '2021-10-20'
reply_arguments:
- key: any_site
  graph: vaccination
  text: You can get vaccinated at any vaccination site.
  names:
  - any site
  - any vaccination site
  - anywhere
  - pharmacy
  - chemist
  - drugstore
  - GP
  - clinic
  - local site
  - normal site
  - regular site
  - vaccination centre
  - vaccination center
  all_clear: true
- key: monitored
  graph: vaccination
  text: You can get vaccinated at any site, but you must be monitored for 60 minutes afterwards.
  names:
  - a site with 60 minutes of monitoring
  - monitored
  - monitoring
  - watched
  - observed
  - observation
  - 60 minutes
  - an hour
  - wait
- key: hospital
  graph: vaccination
  text: You should get vaccinated in a hospital.
  names:
  - hospital
status_arguments:
- key: asthma
  graph: vaccination
  text: you have asthma
  names:
  - asthma
  - bronchial asthma
  - asthmatic
  - asma
  - azma
  - athsma
  - asthama
  - azthma
  question: Do you have bronchial asthma?
  meaning: Asthma is a lasting condition in which the airways narrow, causing wheezing and shortness of
    breath.
  sentences:
  - I have asthma
  - I suffer from bronchial asthma
  - I am asthmatic
  kinds:
  - allergic asthma
  - exercise induced asthma
  - seasonal asthma
  - brittle asthma
  hints:
  - inhaler
  - puffer
  - ventolin
  - salbutamol
  - albuterol
  - wheeze
  - wheezing
  - wheezy
  attacks:
  - any_site
  - monitored
  supports:
  - hospital
- key: no_asthma
  graph: vaccination
  text: you don't have asthma
  denies: asthma
  sentences:
  - I don't have asthma
  - I do not suffer from bronchial asthma
  supports:
  - any_site
- key: anaphylaxis
  graph: vaccination
  text: you have had anaphylaxis
  names:
  - anaphylaxis
  - anaphylactic
  - anaphylactic shock
  - anaphylactic reaction
  - anafilaxis
  question: Have you ever had anaphylaxis (a sudden, life-threatening allergic reaction)?
  meaning: Anaphylaxis is a sudden, life-threatening allergic reaction, often with a swollen throat, trouble
    breathing or collapse.
  when: ever
  sentences:
  - I have had anaphylaxis
  - I once went into anaphylactic shock
  kinds:
  - life threatening allergic reaction
  hints:
  - epipen
  - epi pen
  - adrenaline
  - epinephrine
  - severe allergic reaction
  - severe reaction
  - serious allergic reaction
  - bad allergic reaction
  - allergic shock
  - throat closed
  - throat swelled
  - throat closes
  - throat swells
  attacks:
  - any_site
  - monitored
  supports:
  - hospital
- key: no_anaphylaxis
  graph: vaccination
  text: you have never had anaphylaxis
  denies: anaphylaxis
  sentences:
  - I have never had anaphylaxis
  - I have never had any anaphylaxis
  supports:
  - any_site
- key: drug_allergy
  graph: vaccination
  text: you have a drug allergy
  names:
  - drug
  - medicine
  - medication
  - meds
  question: Are you allergic to any medicine?
  meaning: A drug allergy is an allergic reaction to a medicine, such as a rash after penicillin.
  sentences:
  - I have a drug allergy
  - I am allergic to some medicines
  kinds:
  - penicillin
  - amoxicillin
  - ampicillin
  - antibiotic
  - aspirin
  - ibuprofen
  - paracetamol
  - acetaminophen
  - naproxen
  - nsaid
  - codeine
  - morphine
  - opioid
  - sulfa
  - sulpha
  - sulfa drug
  - sulfonamide
  - cephalosporin
  - erythromycin
  - tetracycline
  - doxycycline
  - ciprofloxacin
  - anaesthetic
  - anesthetic
  - anaesthesia
  - anesthesia
  - lidocaine
  - painkiller
  - statin
  - advil
  - tylenol
  - bactrim
  - augmentin
  allergy: true
  attacks:
  - any_site
  supports:
  - monitored
- key: no_drug_allergy
  graph: vaccination
  text: you have no drug allergy
  denies: drug_allergy
  sentences:
  - I have no drug allergy
  supports:
  - any_site
- key: latex_allergy
  graph: vaccination
  text: you have a latex allergy
  names:
  - latex
  - natural rubber
  - rubber
  question: Are you allergic to latex?
  meaning: Latex is the natural rubber in many gloves and balloons. An allergy to it often shows as a
    rash or swelling.
  sentences:
  - I have a latex allergy
  - I am allergic to latex
  kinds:
  - latex glove
  - rubber glove
  hints:
  - balloon
  - condom
  allergy: true
  attacks:
  - any_site
  supports:
  - monitored
- key: no_latex_allergy
  graph: vaccination
  text: you have no latex allergy
  denies: latex_allergy
  sentences:
  - I have no latex allergy
  supports:
  - any_site
- key: mastocytosis
  graph: vaccination
  text: you have mastocytosis
  names:
  - mastocytosis
  - mast cell disease
  question: Do you have mastocytosis (a rare mast cell disease)?
  meaning: Mastocytosis is a rare condition in which the body has too many mast cells, which release histamine.
  sentences:
  - I have mastocytosis
  - I have too many mast cells
  kinds:
  - systemic mastocytosis
  - cutaneous mastocytosis
  - urticaria pigmentosa
  hints:
  - mast cell
  - mast cell disorder
  - mast cell activation syndrome
  - mcas
  attacks:
  - any_site
  supports:
  - monitored
- key: no_mastocytosis
  graph: vaccination
  text: you don't have mastocytosis
  denies: mastocytosis
  sentences:
  - I don't have mastocytosis
  supports:
  - any_site
- key: coeliac
  graph: vaccination
  text: you have coeliac disease
  names:
  - coeliac
  - celiac
  - coeliac disease
  - celiac disease
  question: Do you have coeliac disease?
  meaning: In coeliac disease, eating gluten makes the immune system damage the gut.
  sentences:
  - I have coeliac disease
  - I am coeliac
  hints:
  - gluten
  supports:
  - any_site
- key: no_coeliac
  graph: vaccination
  text: you don't have coeliac disease
  denies: coeliac
  sentences:
  - I don't have coeliac disease
  supports:
  - any_site
- key: immunosuppression
  graph: vaccination
  text: you are immunosuppressed
  names:
  - immunosuppression
  - immunosuppressed
  - immunocompromised
  - immunodeficiency
  - immunodeficient
  - immuno suppressed
  - immuno compromised
  - immune compromised
  - immune deficiency
  - weak immune system
  - weakened immune system
  - compromised immune system
  - suppressed immune system
  - low immunity
  question: Is your immune system weakened, by an illness or by treatment?
  meaning: Being immunosuppressed means that an illness or a treatment has weakened your immune system.
  sentences:
  - I am immunosuppressed
  - I have a weak immune system
  - My immune system is weak
  - My immune system is compromised
  - My immune system is suppressed
  kinds:
  - immunosuppressant
  hints:
  - immune system
  - chemo
  - chemotherapy
  - transplant
  - hiv
  - methotrexate
  - steroid
  supports:
  - any_site
- key: no_immunosuppression
  graph: vaccination
  text: you are not immunosuppressed
  denies: immunosuppression
  sentences:
  - I am not immunosuppressed
  supports:
  - any_site
- key: diabetes
  graph: vaccination
  text: you have diabetes
  names:
  - diabetes
  - diabetic
  - diabetes mellitus
  - sugar diabetes
  question: Do you have diabetes?
  meaning: Diabetes is a lasting condition in which blood sugar is too high.
  sentences:
  - I have diabetes
  - I am diabetic
  kinds:
  - type one diabetes
  - type two diabetes
  - type 1 diabetes
  - type 2 diabetes
  hints:
  - insulin
  - metformin
  - blood sugar
  - type 1
  - type 2
  supports:
  - any_site
- key: no_diabetes
  graph: vaccination
  text: you don't have diabetes
  denies: diabetes
  sentences:
  - I don't have diabetes
  supports:
  - any_site
