title: Qui a caché les clés de Mémé ?
suspects: [Mémé Odette, Yasmine, Le petit Noé, Tata Béa, Le voisin du dessus, Moustache le chat]
weapons: [Le Thermomix, La trottinette de Noé, Le fer à lisser de Yasmine, Les mots croisés de Mémé, L'essoreuse à salade, Un vieux parapluie]
rooms: [Le salon, La cuisine américaine, La chambre des jumeaux, Les WC, Le balcon, La buanderie, Le dressing de Maman, La cage d'escalier, Le local à vélos]
