# What no word search or cipher may spell by chance, in any language. A stem stands for the words that hold it.
words: >-
  ano boludo cabron caca caga cago capullo chinga chocho chupa coger cojon concha cono coño culo follar folla furcia
  gilipolla golfa hostia idiota imbecil joda joder jodido mamada mamon marica mear meada mierda moco nalga ojete orto
  paja pedo pendejo pene picha pija pinga pis pito polla porno puta puto rabo ramera sexo sudaca teta tonto tonta
  verga zorra
