title: Cartas
no_initial: [el, la, los, las, un, una, mi, mis, nuestro, nuestra, don, doña, señor, señora, señorita, sr, sra, srta, dr, dra, abuelo, abuela, yayo, yaya, tío, tía, tito, tita, primo, prima]
