import emoji
import pytest

from kitgen.kit.loading.picture_library import library
from kitgen.kit.loading.picture_names import NEWEST_EMOJI, vocabulary
from kitgen.kit.model.card import Role
from kitgen.paper.draw.images.emoji import emoji_glyph
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages

# After each name, its best picture; nothing where any would be wrong.
NAMES = {
    ("en", Role.PLAIN): """
        Tom's old skateboard = skateboard; JAMES’ WELLIES = wellington; A pair of scissors = scissors
        Knives = kitchen-knife; Rolling-pin = rolling-pin; Hairdryer = hair-dryer; Book of spells = book
        Hammer (Dad's) = hammer; Cup of tea = ☕; Water pistol = water-pistol; Tea towel = tea-towel; Hot dog = 🌭
        Trumpet = 🎺; Old shiny trumpets = 🎺; Haunted violin = 🎻; Mum's glasses = 👓; Hunger = 😋; Revenge = 😈
        Jealousy = 😒; A dare = 🎲; For the money = 💰; Pool table = 🎱
        Times table =; Mouse mat =; Paper towel holder =; Glue gun = glue-gun; Nail gun =
        Sea horse =; Guinea pig =; Iron bar =; Fire drill =; Curling iron = curling-iron; Box cutter =; Phone case =
        Ace of spades =; Trombone = slide-trombone; Bat =; The Incident =; Leo =
        The TV remote = remote-control; Water balloon = water-balloon; Hot air balloon =
        A jug of lemonade = 🥤; Spotty wedding tie = 👔; Party hat = party-hat; Sugar tongs =; Palette knife =
        Baseball glove = baseball-glove; Woolly hat = woolly-hat; Dressing gown = 👘; Curling wand = curling-iron
        Lego Death Star = building-bricks; Grandad's pipe = tobacco-pipe; Pipe =; Week-old tuna = 🐟; Seat belt =
    """,
    ("en", Role.PLACE): """
        Daisy's room = bedroom; Mum and Dad's room = double-bedroom; Bedroom 2 = bedroom; Boys' toilets = toilet
        Pool = swimming-pool; Pool room = billiard-room; Car park = car-park; Post office = 🏤; Dave's desk = desk
        Room 12 =; Mrs Patel's room =; Quiet room =; Salad bar =; Water park =; Cave = cavern; Paris =
        Bottom of the garden = garden; Coffee shop = cafe; Operating theatre = nurses-room; Milking parlour =
        Library corner = library; Science block = science-lab; Trophy room = trophy; Year 6 = classroom; Orange room =
        Cosy living room = living-room; Boat dock = harbour; Waiting room = waiting-room; Boys' bathroom = toilet
        Oak Class = classroom; Art class = art-room; Yoga class = fitness-room; Business class =; Lobby = reception
    """,
    ("fr", Role.PLAIN): """
        Les pantoufles de Papi = slipper; une vieille poele = frying-pan; L’arrosoir = watering-can
        Trombone = paperclip; Tire-bouchons = corkscrew; Clé USB = usb-stick; La clé de Léo = 🔑; Pain rassis = 🥖
        Café brûlant = ☕; Un verre de vin = 🍷; Pomme de terre = 🥔; Par jalousie = 😒; Trompette = 🎺
        Tapis de souris =; Fer à cheval =; Pomme de douche =; Pistolet à clous =; Poêle à bois =; Coupe-ongles =
        Un péché =; Coupe-papier = letter-opener; Le sac de billes = marbles; Sac de ciment =; Clé plate = spanner
        La tasse de Nadia = mug; Le plateau de Léo = tray; Le panier de la voisine = basket; Une tasse de thé = ☕
        L'écharpe du maire =; L'écharpe de Léa = 🧣; Le téléphone du standard = ☎️; La corbeille de fruits = basket
        La couronne de Noël = wreath; L'arbre à chat =; Le pâté =; Des pâtes = 🍝
    """,
    ("fr", Role.PLACE): """
        La chambre des parents = double-bedroom; La chambre à Zoé = bedroom; Salle de bain du bas = bathroom
        Cabane du jardin = shed; Cave = cellar; Salon de coiffure = 💇; Salle 12 =; Salle Molière =; Paris =
        Coin bibliothèque = library; Espace jacuzzi = hot-tub; Salle d'attente = waiting-room; Salle orange =
        Le fond du jardin = garden; La 6e B = classroom; Le château gonflable = bouncy-castle
    """,
    ("de", Role.PLAIN): """
        Omas alte Bratpfanne = frying-pan; Max' Gummistiefel = wellington; Die Töpfe = saucepan; Gift = ☠️; Kuchen = 🎂
        Der Schlüssel zum Schuppen = 🔑; Lieblingstasse = mug; Eine Tasse Kaffee = ☕; Aus Eifersucht = 😒
        Teddy „Brummi“ = teddy-bear; „Nudelholz“ = rolling-pin; Schraubenschlüssel = spanner; Schneebesen = whisk
        Winkelmesser = protractor; Notenschlüssel =; Fingerhut =; Kronleuchter = crystal-chandelier; Seepferd =
    """,
    ("de", Role.PLACE): """
        Lenas Zimmer = bedroom; Mamas und Papas Zimmer = double-bedroom; Bad oben = bathroom; Küche = kitchen
        Der dunkle Kohlenkeller = cellar; Kindergarten = playroom; Schloss = castle; Klasse 4b = classroom; Paris =
    """,
    ("de", Role.PAWN): "Bello, der Hund = 🐶; Kater Mikesch = 🐱; Frau Fuchs =; Wolf =; Der Koch =",
    ("es", Role.PLAIN): """
        Las zapatillas del abuelo = slipper; una vieja sarten = frying-pan; El mando de la tele = remote-control
        Control remoto = remote-control; Lápices = pencil; La taza de Lucía = mug; Una taza de café = ☕
        Caja de cerillas = matches; Espada de madera = ⚔️; Llave inglesa = spanner; Por celos = 😒; Celo = sticky-tape
        Pistola de clavos =; Silla de montar =; Llave de paso =; Caballito de mar =
    """,
    ("es", Role.PLACE): """
        El cuarto de Lucía = bedroom; La habitación de papá y mamá = double-bedroom; Baño de arriba = bathroom
        Alberca = swimming-pool; Recámara 2 = bedroom; Rincón de lectura = library; Sala 12 =
        Cuarto de contadores =; Parque acuático =; Sevilla =
    """,
    ("es", Role.PAWN): "Toby el perro = 🐶; La gata de Ana = 🐱; Señor León =; Paloma =; La abuela =",
    ("en", Role.PAWN): """
        Rex the dog = 🐶; Rex (dog) = 🐶; The Cat = 🐱; Miss Fox =; Robin =; Kitty =; Rose =; Bear =; The Cook =
        Tom the Builder =; The Guinea Pig =
    """,
    ("fr", Role.PAWN): "Pistache le chat = 🐱; Le chien de Mamie = 🐶; M. Le Chat =; Madame Lapin =; Loup =; Pierre =",
}


@pytest.mark.parametrize(("language", "role"), NAMES)
def test_names_are_read_as_people_write_them(language, role):
    pairs = (pair.split("=") for line in NAMES[language, role].strip().splitlines() for pair in line.split(";"))
    expected = {name.strip(): picture.split() for name, picture in pairs}
    assert {name: vocabulary(language).pictures(name, role)[:1] for name in expected} == expected


@pytest.mark.parametrize(
    "name", ["", "?", "the", "'s ", "()", '""', "of of of", "台所", "🍌", "a " * 5000, "cats " * 40]
)
def test_nonsense_finds_no_drawing(name):
    for language in known_languages():
        assert not library().keys() & {each for role in Role for each in vocabulary(language).pictures(name, role)}


@pytest.mark.parametrize("language", known_languages())
def test_every_name_in_the_library_finds_its_drawing(language):
    def finds(name, drawing):
        return drawing.id in vocabulary(language).pictures(name, Role.PLACE if drawing.kind == "room" else Role.PLAIN)

    assert not [name for drawing in library().values() for name in drawing.names(language) if not finds(name, drawing)]


@pytest.mark.parametrize("language", known_languages())
def test_the_font_draws_every_listed_emoji(language):
    listed = {line.split()[0] for lines in entry(language, "pictures.emoji").values() for line in lines}
    assert len(listed) > 150 and not [each for each in listed if emoji_glyph(each) is None]


def test_the_font_draws_the_emoji_up_to_the_newest_and_no_later():
    single = {each: about["E"] for each, about in emoji.EMOJI_DATA.items() if len(each) == 1 and about["status"] == 2}
    assert all((emoji_glyph(each) is not None) == (version <= NEWEST_EMOJI) for each, version in single.items())
