placeholder_suspect: "Personaje {number}"
placeholder_weapon: "Objeto {number}"
placeholder_room: "Habitación {number}"

camera_words: "imagen, foto, captura, pantalla, escaneo, escaneado, descarga, retrato"
edited_words: "editado, editada, recortado, recortada"
copy_words: "copia"
small_words: "el, la, los, las, de, del, y"
