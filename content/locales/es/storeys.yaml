upper: Planta alta
lower: Planta baja
