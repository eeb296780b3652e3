title: Marker
