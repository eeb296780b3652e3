title: Karten
no_initial: [der, die, das, ein, eine, mein, meine, unser, unsere, herr, frau, fräulein, dr, onkel, tante, cousin, cousine]
