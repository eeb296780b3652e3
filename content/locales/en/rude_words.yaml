# What no word search or cipher may spell by chance, in any language. A stem stands for the words that hold it.
words: >-
  anal anus arse ass bastard bitch bollock boner boob bugger bum butt chink clit cock coon crap cum cunt damn dick
  dike dildo dyke erect fag fanny fart fck fuck fuk gay gook hitler homo horny hump idiot incest jap jerk jizz
  kike kill kkk knob milf minge moron naked nazi negro nigg nipple nonce nude orgasm orgy paki pedo pee penis perv
  pimp piss poo porn prat prick pube pussy queer rape rapist rectum retard scrot semen sex shag shat shit slag slut
  smut sod spaz sperm spic spunk stupid suck tit tosser tranny turd twat vagina vulva wank whore wog wop wtf
