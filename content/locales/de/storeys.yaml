upper: Obergeschoss
lower: Erdgeschoss
