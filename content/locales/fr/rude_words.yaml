# What no word search or cipher may spell by chance, in any language. A stem stands for the words that hold it.
words: >-
  anus baise batard bite bitte bordel bougnoul branle burne caca catin chatte chiant chie chiot clito con couille
  crotte cul debile encul enfoir etron fdp fesse fion foutre garce gouine gueule lope merd negre nibard nichon nique
  ntm pede pedale penis petasse pine pipi pisse porno pouffe prout putain pute salaud salop sein sexe sodom suce
  tapette teub teton trique vagin viol youpin zizi zob
