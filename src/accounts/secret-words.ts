import { hash, randomUUID } from "node:crypto";
import { hashSecret, matchesHash } from "./secrets.js";

export interface SecretWords {
  /** For the seeker's eyes only: never stored or logged. */
  readonly words: string;
  readonly hash: string;
}

/** The same seed gives the same words, so it must be as secret as they are. */
export function pickWords(count: number, seed: string = randomUUID()): string[] {
  const picked = new Set<string>();
  for (let draw = 0; picked.size < count; draw++) {
    const number = hash("sha256", `${seed} ${draw}`, "buffer").readUIntBE(0, 6);
    picked.add(SECRET_WORD_LIST[number % SECRET_WORD_LIST.length] ?? "");
  }
  return [...picked];
}

export function secretWordsFrom(seed?: string): string {
  return pickWords(3, seed).join(" ");
}

export async function makeSecretWords(seed?: string): Promise<SecretWords> {
  const words = secretWordsFrom(seed);
  return { words, hash: await hashSecret(lettersOf(words)) };
}

export function matchesSecretWords(typed: string, hash: string): Promise<boolean> {
  return matchesHash(lettersOf(typed), hash);
}

/** Drops spaces, capitals and punctuation, because a phone's keyboard may add them. */
function lettersOf(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Everyday words that a child can read from a card and spell. */
export const SECRET_WORD_LIST: readonly string[] = `
  acorn anchor angel ant apple apron arch arm arrow atlas attic autumn baby bacon badge badger bag
  baker ball balloon bamboo banana band banjo bank barn basket bat bath bead beak beam beard bed
  beetle belt bench bike bird biscuit blanket block blossom boat bone bonnet book boot bottle bowl
  box branch brave brick bridge bright brook broom brown brush bubble bucket bud bug bulb bunny bus
  bush butter button cabbage cabin cable cactus cake calm camel camera camp canal candle canoe
  canyon cap cape captain car card carpet carrot cart castle cat cave chain chair chalk cheese
  cherry chess chest chick chimney chin circle circus city clam clap clay clever cliff cloak clock
  cloth cloud clover clown club coach coal coast coat cobra cocoa coconut coffee coin cold comb
  comet comic compass cook copper coral cork corn corner cottage cotton cow crab crane crayon cream
  cricket crow crown crumb crystal cub cube cup curtain cushion daisy dance dawn deck desk diamond
  dinner dish doctor dog doll dolphin donkey door dot dove dragon dream dress drill drink drop drum
  duck dune dust eagle ear earth echo eel egg elbow elf elk elm ember engine fable falcon fan farm
  feather fence fern field fig film finch finger fire fish flag flame flash float flock floor flute
  foam fog foot forest fork fossil fountain fox frame fresh fridge friend frog frost fruit fudge
  funny garage garden garlic gate gecko gem gentle ghost giant gift ginger giraffe glad glass
  globe glove glow glue goat gold golf goose grain grape grass gravy green grin guitar gull hall
  hammer hamster hand happy harp hat hawk hazel hedge helmet hen herb hero heron hill hippo hive
  hobby holly home honey hood hook hoop hope horn horse hotel house hug hut ice igloo ink insect
  iron island ivy jacket jade jam jar jazz jeep jelly jet jewel jigsaw joke jolly joy jug juice jump
  jungle kayak kettle king kitchen kite kitten kiwi knee koala ladder lady lake lamb lamp land
  lantern laser lava lawn leaf leg lemon lemur lens letter library lid light lily lime lion little
  lizard lobster lock lodge log loop lotus lucky lunch magic magnet mango map maple marble market
  marsh mask mat meadow melon metal milk mill mint mirror mist mitten mole monkey moon mop morning
  moss moth motor mountain mouse mud muffin mug museum music nail napkin neck needle nest net newt
  noodle noon note number nurse nut oak oasis oat ocean octopus olive onion opal orange orbit
  otter oven owl oyster paddle page paint palace palm pan pancake panda paper parcel park parrot
  party pasta patch path peach peanut pearl pebble pelican pen pencil penguin penny pepper piano
  pickle picnic pie pillow pilot pin pine pink pipe pirate pizza planet plank plant plate plum
  pocket poem pond pony poodle pool popcorn poppy port pot potato prince prize pudding puddle puffin
  pump pumpkin puppet puppy purple puzzle queen quest quick quiet quilt quiz rabbit race radar radio
  radish raft rail rainbow raisin rake raven reef ribbon rice riddle ring river robin robot rock
  rocket roof room rope rose ruby rug ruler saddle safari sailor salad salt sand sandal satin saucer
  scarf school scooter seal seed shadow shark shed sheep shelf shell shield ship shirt shoe shop
  shrimp silk silver sing sink skate sketch ski sky sled sleep slide slipper slope sloth smile smoke
  snack snail snake snow soap sock sofa soft song soup space spade spark sparrow spice spider
  spin sponge spoon spring sprout square squid squirrel stable stage stamp star station statue steam
  stick stone stool stork storm story stove straw stream street string sugar summer sunny sunset
  swan sweet swift swim swing table taco tadpole tall tango tape taxi teapot teddy temple tennis
  tent thorn thread thumb thunder ticket tiger tile timber tin tiny toast toffee tomato tooth torch
  towel tower town toy track tractor trail train tram tray tree trick trophy trout truck trumpet
  trunk tuba tulip tuna tunnel turkey turnip turtle twig twin umbrella uncle unicorn valley van vase
  velvet vest village vine violet violin volcano voyage waffle wagon wall walnut walrus wand warm
  wasp watch water web well wheat wheel whistle wild willow wind window wing winter wise wish
  wizard wolf wombat wool world worm yak yard yarn year yellow yoga zebra zero zigzag zip zoo
`
  .trim()
  .split(/\s+/);
