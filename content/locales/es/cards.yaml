title: Cartas
no_initial: [el, la, los, las, un, una, mi, mis, nuestro, nuestra, don, doña, señor, señora, señorita, sr, sra, srta, dr, dra, tío, tía, tito, tita, primo, prima]
