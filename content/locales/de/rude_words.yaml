# What no word search or cipher may spell by chance, in any language. A stem stands for the words that hold it.
words: >-
  after arsch bums depp doof dumm fick fotze furz geil heil hoden hure kack kanake kot kotz moese möse muschi
  nackt nazi neger nutte penis pimmel piss popo porno pups sack sau scheis schiss schlampe schwanz schwuchtel schwul
  sex spast titte tunte tussi voegeln vögeln wichs wix zicke
