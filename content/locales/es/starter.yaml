placeholder_suspect: "Personaje {number}"
placeholder_weapon: "Objeto {number}"
placeholder_room: "Habitación {number}"

camera_words: "imagen, foto, captura, pantalla, escaneo, escaneado, descarga, retrato"
camera_phrases: "captura de pantalla, imagen de WhatsApp, a las, sin título"
edited_words: "editado, editada, recortado, recortada, ha editado, efectos"
copy_words: "copia"
small_words: "el, la, los, las, de, del, y"
