title: Qui a fini le pot de Nutella ?
suspects: [Papi Gérard, Mamie Coco, Maman, Tonton Fred, Léonie, Pistache le lapin]
weapons: [L'appareil à raclette, Le doudou de Léonie, La boule de pétanque, Le sécateur de Papi, La vieille poêle, Le chargeur de Maman]
rooms: [Le séjour, La cuisine, Le cellier, La chambre d'amis, La salle d'eau, Le bureau de Papa, La mezzanine, Le potager de Papi, Le garage]
