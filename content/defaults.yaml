kit: moya        # built when no kit is named
theme: parlour   # for a kit that names none
renamed: {starship: living-ship}   # a theme's name, and the theme that had it before
