title: Qui a volé la mascotte des CE2 ?
suspects: [Maîtresse Claire, Maître Hugo, La directrice, Nadia l'ATSEM, Le cuisinier, Le gardien]
weapons: [L'ardoise de Timéo, Le tube de colle, Les ciseaux à bouts ronds, Le ballon en mousse, La grande règle jaune, Le cerceau]
rooms: [La classe des CE2, La BCD, La cantine, La cour, Le bureau de la directrice, La garderie, Les toilettes des filles, La salle de motricité, Le jardin pédagogique]
