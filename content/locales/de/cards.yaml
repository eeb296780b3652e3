title: Karten
no_initial: [der, die, das, ein, eine, mein, meine, unser, unsere, herr, frau, fräulein, dr, doktor, oma, opa, onkel, tante, cousin, cousine]
