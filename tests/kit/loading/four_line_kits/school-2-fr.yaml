title: Mystère au collège Jean-Moulin
suspects: [Mme Roussel, M. Benali, La CPE, Le principal, Le surveillant, La documentaliste]
weapons: [Le compas, L'équerre du tableau, Un cartable trop lourd, Le carnet de liaison, L'éprouvette, La flûte à bec]
rooms: [Le CDI, Le self, La salle de perm, La vie scolaire, Le labo de SVT, La salle de techno, Le préau, Les vestiaires, La salle des profs]
