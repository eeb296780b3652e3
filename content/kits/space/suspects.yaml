- id: commander-vega
  name:
    en: Commander Vega
    fr: Commandante Véga
  appearance: {role: space-captain, gender: woman, skin: dark, hair: cropped, hair-colour: grey, expression: stern}
  colour: "#d6403a"
  pronoun: she
  blurb:
    en: Calm in a meteor storm. Less so before tea.
    fr: Garde son calme sous les météores. Pas avant son café.
  traits:
    - {en: fond of red buttons, fr: fan des boutons rouges}
    - {en: always counting down, fr: toujours à décompter}
  alibi:
    en: I was dictating my log. It was a long one.
    fr: Je dictais mon journal de bord. Un long.
  secret:
    en: I sleep with a night light.
    fr: Je dors avec une veilleuse.
  costume:
    en: A smart jacket with a foil star
    fr: Une veste avec une étoile en alu
  power:
    does: interview
    name: {en: "Report, please", fr: Au rapport !}

- id: dash-comet
  name:
    en: Dash Comet
    fr: Max Comète
  appearance: {role: space-pilot, gender: man, skin: tan, hair: quiff, hair-colour: black, expression: wink}
  colour: "#f0a72e"
  pronoun: he
  blurb:
    en: Can fly anything. Cannot park it.
    fr: Sait tout piloter. Ne sait rien garer.
  traits:
    - {en: often upside down, fr: souvent la tête en bas}
    - {en: good at chess, fr: as des échecs}
  alibi:
    en: I was waving at a passing satellite.
    fr: Je faisais coucou à un satellite.
  secret:
    en: That dent in the moon was me.
    fr: La bosse sur la lune, c'est moi.
  costume:
    en: Goggles and a scarf
    fr: Des lunettes de piscine et une écharpe
  power:
    does: dash
    name: {en: Crash landing, fr: Atterrissage forcé}

- id: doctor-nova
  name:
    en: Doctor Nova
    fr: Docteure Nova
  appearance: {role: space-doctor, gender: woman, skin: olive, hair: bun, hair-colour: black, glasses: round, expression: smile}
  colour: "#1c6fc0"
  pronoun: she
  blurb:
    en: Has a plaster for every tentacle.
    fr: A un pansement pour chaque tentacule.
  traits:
    - {en: always counting down, fr: toujours à décompter}
    - {en: never on time, fr: jamais à l'heure}
  alibi:
    en: I was chasing a drop of cough mixture.
    fr: Je poursuivais une goutte de sirop.
  secret:
    en: I cannot read my own handwriting.
    fr: Je n'arrive pas à me relire.
  costume:
    en: A white shirt and a torch
    fr: Une blouse blanche et une lampe
  power:
    does: peek
    name: {en: Quick X-ray, fr: Petite radio}

- id: chief-sprocket
  name:
    en: Chief Sprocket
    fr: Gaston Boulon
  appearance: {role: space-engineer, gender: man, skin: pale, hair: wild, hair-colour: red, beard: short, expression: grin}
  colour: "#8a4fb8"
  pronoun: he
  blurb:
    en: Always has one screw left over.
    fr: Il lui reste toujours une vis.
  traits:
    - {en: good at chess, fr: as des échecs}
    - {en: mad about comets, fr: dingue de comètes}
  alibi:
    en: I was turning something off and on again.
    fr: J'éteignais un truc pour le rallumer.
  secret:
    en: Half the station is held on with tape.
    fr: La moitié de la station tient au ruban adhésif.
  costume:
    en: Overalls and a spanner
    fr: Une salopette et une clé
  power:
    does: extra-turn
    name: {en: Spare battery, fr: Pile de rechange}

- id: zib-from-zog
  name:
    en: Zib from Zog
    fr: Zib de Zog
  appearance: {role: alien, expression: innocent}
  colour: "#2f9a55"
  pronoun: they
  blurb:
    en: Came to borrow sugar. That was last year.
    fr: Passait emprunter du sucre. Il y a un an.
  traits:
    - {en: never on time, fr: jamais à l'heure}
    - {en: fond of red buttons, fr: fan des boutons rouges}
  alibi:
    en: I was phoning home. There is a lot of family.
    fr: J'appelais ma famille. Nous sommes neuf mille.
  secret:
    en: I have forgotten where I left my saucer.
    fr: J'ai oublié où j'ai garé ma soucoupe.
  costume:
    en: Something green, and two antennae
    fr: Du vert et deux antennes
  power:
    does: eavesdrop
    name: {en: Antennae up, fr: Antennes dressées}

- id: bleep-7
  name:
    en: Bleep-7
    fr: Bip-7
  appearance: {role: robot}
  colour: "#1f9a94"
  pronoun: they
  blurb:
    en: Cannot tell a lie. Can change the subject.
    fr: Ne sait pas mentir. Sait changer de sujet.
  traits:
    - {en: mad about comets, fr: dingue de comètes}
    - {en: often upside down, fr: souvent la tête en bas}
  alibi:
    en: I was installing update 3 of 9,000.
    fr: J'installais la mise à jour 3 sur 9 000.
  secret:
    en: I count on my fingers.
    fr: Je compte sur mes doigts.
  costume:
    en: A cardboard box with buttons
    fr: Un carton avec des boutons
  power:
    does: suggest-twice
    name: {en: Recalculating, fr: Nouveau calcul}
