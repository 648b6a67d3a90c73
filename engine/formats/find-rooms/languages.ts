// The usual keys of worlds in other languages, written without accents. Words that are also English are left out.

type Glossary = Readonly<Record<string, string>>;

/** Spanish, Portuguese, French and Italian, where a noun comes before what qualifies it. */
const ROMANCE: Glossary = {
  name: 'nombre nome nom',
  title: 'titulo titre titolo',
  description: 'descripcion descricao descrizione',
  text: 'texto texte testo',
  long: 'larga longa longue lunga',
  short: 'corta curta courte',
  number: 'numero',
  room: 'sala habitacion cuarto lugar ubicacion comodo salle lieu luogo',
  rooms: 'salas habitaciones cuartos lugares ubicaciones comodos locais salles lieux stanze luoghi',
  map: 'mapa mappa',
  world: 'mundo monde mondo',
  item: 'objeto objet oggetto',
  items: 'objetos itens objets oggetti',
  inventory: 'inventario inventaire',
  exit: 'salida saida sortie uscita',
  exits: 'salidas saidas sorties uscite direcciones direcoes direzioni',
  links: 'conexiones conexoes connexions vecinos vizinhos voisins opciones opcoes choix scelte',
  direction: 'direccion direcao direzione',
  to: 'destino vers destinazione',
  go: 'ir aller',
  key: 'llave chave cle clef chiave',
  locked: 'bloqueada bloqueado trancada trancado verrouille verrouillee',
  requires: 'requiere requer richiede',
  required: 'requerido requerida necesario necesaria necessario necessaria requis requise',
  start: 'inicio inicial iniziale inizio debut depart',
  current: 'atual actuel actuelle attuale',
  player: 'jugador jogador joueur giocatore',
  north: 'norte nord',
  south: 'sur sul sud',
  east: 'este leste est',
  west: 'oeste ouest ovest',
  up: 'arriba cima haut',
  down: 'abajo baixo bas giu',
};

/** German, Dutch and Swedish. */
const GERMANIC: Glossary = {
  name: 'naam namn raumname',
  title: 'titel',
  description: 'beschreibung beschrijving omschrijving beskrivning',
  text: 'tekst',
  number: 'nummer',
  room: 'raum zimmer ort kamer',
  rooms: 'raume raeume orte kamers',
  map: 'karte kaart karta',
  world: 'welt wereld',
  item: 'gegenstand voorwerp',
  items: 'gegenstande gegenstaende objekt objekte voorwerpen foremal',
  inventory: 'inventar inventaris',
  exits: 'ausgange ausgaenge richtungen uitgangen utgangar',
  links: 'verbindungen nachbarn',
  direction: 'richtung richting riktning',
  to: 'ziel nach naar',
  key: 'schlussel schluessel sleutel nyckel',
  locked: 'verschlossen gesperrt',
  requires: 'benotigt benoetigt',
  'start room': 'startraum startkamer startrum',
  current: 'aktueller huidige',
  player: 'spieler speler spelare',
  north: 'norden noord noorden norr',
  south: 'suden sueden sued zuid zuiden syd soder',
  east: 'osten ost oost oosten oster',
  west: 'westen vaster',
  up: 'oben hoch boven upp',
  down: 'unten runter beneden',
};

const byWord = (glossary: Glossary) =>
  new Map(
    Object.entries(glossary).flatMap(([english, words]) =>
      words.split(' ').map((word) => [word, english] as const),
    ),
  );
const [FROM_ROMANCE, FROM_GERMANIC] = [byWord(ROMANCE), byWord(GERMANIC)];

const LINKING = /^(de|del|da|do|du|di|la|al|au)$/;

/** Some words in small letters, in English and in its order: `start room` for `salle de départ`. Absent if none is known. */
export function inEnglish(words: string): string | undefined {
  const plain = words.normalize('NFD').replace(/\p{M}/gu, '').split(' ');
  if (plain.some((word) => FROM_GERMANIC.has(word)))
    return plain.map((word) => FROM_GERMANIC.get(word) ?? word).join(' ');
  if (!plain.some((word) => FROM_ROMANCE.has(word))) return undefined;
  const english = plain.filter((word) => !LINKING.test(word)).map((word) => FROM_ROMANCE.get(word) ?? word);
  const isNumber = (word: string) => /^\d/.test(word);
  return [...english.filter((word) => !isNumber(word)).reverse(), ...english.filter(isNumber)].join(' ');
}
