kit: moya        # built when no kit is named
theme: parlour   # for a kit that names none
