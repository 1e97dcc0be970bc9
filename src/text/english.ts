/**
 * Every sentence of the site in English, as ICU messages. The files in `languages/` have the same
 * keys. `MessageArguments` reads each message's arguments from its text, so write a branch with no
 * space before its brace, as in `one{# move}`.
 *
 * @beta Its keys are no part of the public API. This tag keeps them out of that report.
 */
export const ENGLISH_CATALOGUE = {
  "language.name": "English",
  "language.direction": "ltr",
  "language.secretWords": `
    acorn anchor angel ant apple apron arch arm arrow atlas attic autumn baby bacon badge badger
    bag baker ball balloon bamboo banana band banjo bank barn basket bat bath bead beak beam beard
    bed beetle belt bench bike bird biscuit blanket block blossom boat bone bonnet book boot
    bottle bowl box branch brave brick bridge bright brook broom brown brush bubble bucket bud bug
    bulb bunny bus bush butter button cabbage cabin cable cactus cake calm camel camera camp canal
    candle canoe canyon cap cape captain car card carpet carrot cart castle cat cave chain chair
    chalk cheese cherry chess chest chick chimney chin circle circus city clam clap clay clever
    cliff cloak clock cloth cloud clover clown club coach coal coast coat cobra cocoa coconut
    coffee coin cold comb comet comic compass cook copper coral cork corn corner cottage cotton
    cow crab crane crayon cream cricket crow crown crumb crystal cub cube cup curtain cushion
    daisy dance dawn deck desk diamond dinner dish doctor dog doll dolphin donkey door dot dove
    dragon dream dress drill drink drop drum duck dune dust eagle ear earth echo eel egg elbow elf
    elk elm ember engine fable falcon fan farm feather fence fern field fig film finch finger fire
    fish flag flame flash float flock floor flute foam fog foot forest fork fossil fountain fox
    frame fresh fridge friend frog frost fruit fudge funny garage garden garlic gate gecko gem
    gentle ghost giant gift ginger giraffe glad glass globe glove glow glue goat gold golf goose
    grain grape grass gravy green grin guitar gull hall hammer hamster hand happy harp hat hawk
    hazel hedge helmet hen herb hero heron hill hippo hive hobby holly home honey hood hook hoop
    hope horn horse hotel house hug hut ice igloo ink insect iron island ivy jacket jade jam jar
    jazz jeep jelly jet jewel jigsaw joke jolly joy jug juice jump jungle kayak kettle king
    kitchen kite kitten kiwi knee koala ladder lady lake lamb lamp land lantern laser lava lawn
    leaf leg lemon lemur lens letter library lid light lily lime lion little lizard lobster lock
    lodge log loop lotus lucky lunch magic magnet mango map maple marble market marsh mask mat
    meadow melon metal milk mill mint mirror mist mitten mole monkey moon mop morning moss moth
    motor mountain mouse mud muffin mug museum music nail napkin neck needle nest net newt noodle
    noon note number nurse nut oak oasis oat ocean octopus olive onion opal orange orbit otter
    oven owl oyster paddle page paint palace palm pan pancake panda paper parcel park parrot party
    pasta patch path peach peanut pearl pebble pelican pen pencil penguin penny pepper piano
    pickle picnic pie pillow pilot pin pine pink pipe pirate pizza planet plank plant plate plum
    pocket poem pond pony poodle pool popcorn poppy port pot potato prince prize pudding puddle
    puffin pump pumpkin puppet puppy purple puzzle queen quest quick quiet quilt quiz rabbit race
    radar radio radish raft rail rainbow raisin rake raven reef ribbon rice riddle ring river
    robin robot rock rocket roof room rope rose ruby rug ruler saddle safari sailor salad salt
    sand sandal satin saucer scarf school scooter seal seed shadow shark shed sheep shelf shell
    shield ship shirt shoe shop shrimp silk silver sing sink skate sketch ski sky sled sleep slide
    slipper slope sloth smile smoke snack snail snake snow soap sock sofa soft song soup space
    spade spark sparrow spice spider spin sponge spoon spring sprout square squid squirrel stable
    stage stamp star station statue steam stick stone stool stork storm story stove straw stream
    street string sugar summer sunny sunset swan sweet swift swim swing table taco tadpole tall
    tango tape taxi teapot teddy temple tennis tent thorn thread thumb thunder ticket tiger tile
    timber tin tiny toast toffee tomato tooth torch towel tower town toy track tractor trail train
    tram tray tree trick trophy trout truck trumpet trunk tuba tulip tuna tunnel turkey turnip
    turtle twig twin umbrella uncle unicorn valley van vase velvet vest village vine violet violin
    volcano voyage waffle wagon wall walnut walrus wand warm wasp watch water web well wheat wheel
    whistle wild willow wind window wing winter wise wish wizard wolf wombat wool world worm yak
    yard yarn year yellow yoga zebra zero zigzag zip zoo`,

  "common.sentences": "{first} {next}",
  "common.more": "{count, number} more",
  "common.atLine": "Line {line, number}: {text}",
  "common.quoted": "“{text}”",
  "common.list": "{items}",
  "common.labelled": "{label}: {text}",
  "common.backToGame": "Back to the game",
  "common.keepPlaying": "No, keep playing",
  "common.goBack": "No, go back",
  "common.rename": "Rename",
  "common.none": "None",

  "admin.games": "Games",
  "admin.seekers": "Seekers",
  "admin.board": "Board",
  "admin.title": "Admin",
  "admin.signIn": "Admin sign-in",
  "admin.signedOut": "You are not signed in",
  "admin.signOut": "Sign out",
  "admin.signInButton": "Sign in",
  "admin.keepTab": "Nothing has changed. Keep this tab open, since it still holds what you typed.",
  "admin.newTab": "Sign in, in a new tab.",
  "admin.thenReload":
    "Come back here and reload the page. If the browser asks, let it send the form again.",
  "admin.assignments": "Assignments",
  "admin.nameHint": "For teachers. The site's owner leaves it empty.",
  "admin.teachers": "Teachers",
  "admin.platforms": "Platforms",

  "answer.slowDown": "That is a lot of tries. Think it over, and answer again in {wait, number} s.",
  "answer.right": "That is right.",
  "answer.first": "The way on is shut until the question is answered.",
  "answer.wrong": "“{answer}” is not the answer.",
  "answer.pick": "Pick one of the options.",
  "answer.empty": "Type an answer.",
  "answer.tooLong": "That answer is too long. Use at most {max, number} characters.",
  "answer.justNumber": "Give just the number.",
  "answer.mindLetters": "“{answer}” is not the answer. Mind the letters and their marks.",
  "answer.pickAll": "Pick every option that is right.",
  "answer.matchEach": "Choose a match for each one.",
  "answer.wrongPicks": "That is not quite it. Pick every right option, and no other.",
  "answer.wrongPairs": "Not all of those pairs are right.",

  "barrier.locked":
    "Locked<hidden> to the {way, select, north{north} east{east} south{south} other{west}}.</hidden>",
  "barrier.wall":
    "Wall<hidden> to the {way, select, north{north} east{east} south{south} other{west}}.</hidden>",

  "board.passed": "The seeker has been let past the question.",
  "board.misses": "{count, number} wrong, last “{answer}”",
  "board.atQuestion": "at its question",
  "board.letPast": "Let <hidden>{name} </hidden>past",
  "board.key": "Key and editor",
  "board.table": "Seekers, the most stuck first",
  "board.seeker": "Seeker",
  "board.status": "Status",
  "board.since": "Since progress",
  "board.where": "Where they stand",
  "board.mapAlt":
    "The game's map, with how many seekers stand in each place, as the table lists them.",
  "board.stopRefreshing": "Stop refreshing every {seconds, number} seconds",
  "board.refresh": "Keep this page refreshed",
  "board.nobody":
    "Nobody is here yet. Give pupils this site's address, or <a>print cards for a class</a>.",
  "board.hidden": "hidden",
  "board.wasLetPast": "let past {count, plural, one{once} other{# times}}",

  "cards.kept": "{name} keeps their secret words, so has no new card.",
  "cards.raced": "{name} has no card: that name was taken or deleted a moment ago.",
  "cards.unsaved": "{name} has no card: it could not be saved. Try that name again.",
  "cards.tooManyText":
    "Paste their names, at most {max, number} at a time, and choose new words for them.",
  "cards.tooMany": "That class is too large to print at once",
  "cards.badAddress": "Type an address such as {example}.",
  "cards.renew": "Give new secret words to {who}?",
  "cards.renewText":
    "Secret words are not stored, so printing again makes new ones. The old words stop working, and devices that used them are signed out. Saved games are kept.",
  "cards.renewButton": "Yes, make new words",
  "cards.goneText":
    "Cards are kept for {minutes, number} minutes. Those you printed still work. For others, give the seeker or the class new words.",
  "cards.gone": "These cards are no longer kept",
  "cards.title": "{count, plural, one{# card} other{# cards}} to print",
  "cards.waiting": "Cards you can still print",
  "cards.for": "Cards for {who}",
  "cards.unreachable":
    "<strong>Pupils cannot reach this address:</strong> it works on this computer only. Start statemaze with <code>{option}</code> to let other devices in. Stopping it may forget these cards, so print new ones afterwards. If you know the address that pupils will use, type it below.",
  "cards.printNow": "Print this page now",
  "cards.howToPrint":
    "Press <kbd>Ctrl</kbd>+<kbd>P</kbd>, or <kbd>⌘</kbd>+<kbd>P</kbd> on a Mac. Only the cards are printed.",
  "cards.shownFor":
    "The words are shown here for {minutes, number} minutes at most. Printed cards go on working after that.",
  "cards.leftOut": "Left out",
  "cards.outdated":
    "{count, number} whose words no longer work: the seeker has newer ones, or was deleted.",
  "cards.useAddress": "Use this address",
  "cards.yourWords": "Your secret words",
  "cards.qr": "QR code of the address",
  "cards.scan": "Scan the code, or go to",
  "cards.address": "Address on the cards",
  "cards.tryOne": "Try one card on a pupil's device first.",
  "cards.alsoAt": "This computer is also at {address}.",
  "cards.yourName": "Your seeker name",

  "column.name": "Name",
  "column.group": "Group",
  "column.game": "Game",
  "column.result": "Result",
  "column.place": "Place",
  "column.moves": "Moves",
  "column.traps": "Traps",
  "column.hints": "Hints",
  "column.wrongAnswers": "Wrong answers",
  "column.solved": "Questions solved",
  "column.completed": "Quests completed",
  "column.progressed": "Last progress (UTC)",
  "column.achievements": "Achievements",
  "column.schoolId": "School ID",
  "column.team": "Team",
  "column.score": "Score",
  "column.outOf": "Out of",
  "column.percent": "Percent",
  "column.seconds": "Seconds",
  "column.attempts": "Attempts",
  "column.question": "Question {number, number}",
  "column.prompt": "Question",
  "column.answered": "Answered",
  "column.timeLeft": "Time left",
  "column.time": "Time",
  "column.firstAnswer": "First answer",

  "compass.north": "North",
  "compass.east": "East",
  "compass.south": "South",
  "compass.west": "West",

  "count.moves": "{count, plural, one{# move} other{# moves}}",
  "count.traps": "{count, plural, one{# trap} other{# traps}}",
  "count.hints": "{count, plural, one{# hint} other{# hints}}",
  "count.wrongAnswers": "{count, plural, one{# wrong answer} other{# wrong answers}}",

  "counter.is": "{name} is {value, number}.",
  "counter.same": "{name} stays at {value, number}.",
  "counter.up": "{name} goes up by {amount, number}, to {value, number}.",
  "counter.down": "{name} goes down by {amount, number}, to {value, number}.",
  "counter.die": "<kbd>{face, number}</kbd>",
  "counter.rolled": "Rolled {dice}: {result}",
  "counter.comparison":
    "{left} {sign, select, less{below} atMost{at most} exactly{exactly} unequal{other than} atLeast{at least} other{above}} {right}",
  "counter.sheet": "Your sheet",
  "counter.outOf": "of {max, number}",

  "damaged.confirm": "Delete the damaged save of “{name}”?",
  "damaged.confirmText":
    "It might be mended by hand: the log names the file and its fault. Deleting it frees the name, and cannot be undone.",
  "damaged.confirmButton": "Yes, delete this save",
  "damaged.heading": "Saves that cannot be read",
  "damaged.seeLog": "The server's log names each file and what is wrong with it.",
  "damaged.delete": "Delete {name}",
  "damaged.notice":
    "The saves of {count, plural, one{# seeker} other{# seekers}} cannot be read. See <a>Seekers</a>.",

  "duration.days": "{count, number} days",
  "duration.hours": "{count, number} h",
  "duration.minutes": "{count, number} min",
  "duration.seconds": "{count, number} s",

  "edit.archiveAdded":
    "The archive is added. Its {stories, number} stories are listed under Games, and this is one.",
  "edit.added": "The game is added, and seekers can play it now.",
  "edit.title": "Edit {game}",
  "edit.isPrevious": "This is the previous version. Save it to bring it back.",
  "edit.saved": "Saved. Seekers have the new text from their next page.",
  "edit.fileGone": "This game's file is gone. Save your text as a new game.",
  "edit.nameTaken": "There is already a game with this name.",
  "edit.conflict": "The game was changed while you were editing, so yours is not saved yet.",
  "edit.unsaved": "Not saved yet",
  "edit.savedNow": "What is saved now",
  "edit.keptAsPrevious": "If you save over it, it is kept as the previous version.",
  "edit.savedText": "The saved text",
  "edit.checkedOnSave": "The text is checked when it is saved.",
  "edit.isSample": "This is a sample. Saving makes your own copy, which takes its place.",
  "edit.openPrevious": "Open the previous version",
  "edit.replace": "Save, replacing any game of this name",
  "edit.overwrite": "Save mine over it",
  "edit.save": "Save",
  "edit.keepBoth": "Change the name to keep both games.",
  "edit.copyFromIt": "Copy what you want from it into your text.",
  "edit.textOf": "The text of {file}",
  "edit.yourText": "Your text",
  "edit.backToGames": "Back to the games",
  "edit.before": "Before line {line, number}",
  "edit.fromLine": "From line {line, number}",
  "edit.differences":
    "Lines marked − are only in the saved text, and lines marked + only in yours.",

  "editor.notPlain": "That answer cannot be written as one plain line of the file.",
  "editor.noQuestion":
    "The file has no such question now, or cannot be read. Open it in the editor.",
  "editor.alreadyAccepted": "That answer is accepted already.",
  "editor.namedOnly":
    "This server was started with named games, so it takes no new games or pictures. Start it without naming any.",
  "editor.isFolder":
    "This story is a folder of files. Edit them there, and it is read again as you save.",
  "editor.needsName": "Give the game a name with a letter in it.",
  "editor.builtInName": "A built-in game has that name. Choose another.",
  "editor.nameOfFolder":
    "That name belongs to “{file}”, which is a story's folder. Choose another.",
  "editor.nameOfOther": "That name belongs to “{file}”, which is no game. Choose another.",
  "editor.noDatabase": "The database cannot be reached. Try again in a moment.",
  "editor.notWritten":
    "The file could not be written ({code}). Check that the disk has room, and that the folder may be written to.",
  "editor.noFile": "This game has no file that can be changed.",
  "editor.unreadable": "This text cannot be read, so it has not been saved.",
  "editor.unseen": "The file holds a text that you have not seen.",
  "editor.inTheWay": "“{part}” in the games folder is a link, or is otherwise in the way.",
  "editor.notRenamed": "That title cannot be written into this file. Change it in the game's text.",

  "enrol.title": "Add seekers",
  "enrol.faulty": "Nobody was added. Mend the list, and send it again.",
  "enrol.inUse": "Some of these names are in use. Choose what to do.",
  "enrol.heading": "Paste a class",
  "enrol.taken": "These names belong to seekers already",
  "enrol.namesake":
    "If yours is another person, change their name in the list below, as with an initial.",
  "enrol.names": "Names",
  "enrol.hint":
    "One on each line, or cells from a spreadsheet or a register. Up to {max, number}. First names or nicknames are enough.",
  "enrol.submit": "Add them and make cards",
  "enrol.skip": "Leave them as they are, and add only the new names",
  "enrol.move": "Move them to this class, with the words they have",
  "enrol.renew": "Move them to this class and give them new words, which signs them out",
  "enrol.inGroup": "{name}, in {group}",
  "enrol.inNoGroup": "{name}, in no class",
  "enrol.check": "Check the names",
  "enrol.checkText":
    "Nobody has been added yet. Tick the columns that make up a name, and the rows that are pupils. Only names and school IDs are kept.",
  "enrol.pupil": "Pupil",
  "enrol.column": "Column {number, number}",

  "error.noPage": "There is no such page",
  "error.noPageText": "Check the address for a slip.",
  "error.noFiles": "These games have no files",
  "error.noFilesText": "They are given to the site by a program, so they are changed there.",
  "error.builtIn": "It is built in, and has no file.",
  "error.notEditable": "This cannot be edited here",
  "error.noPlace": "There is no such place",
  "error.noPlaceText": "Go back, and name a page or a cell as the game's text does.",
  "error.noMap": "There is no map",
  "error.noMapText": "Only a game that can be read has one.",
  "error.noDownload": "This cannot be downloaded",
  "error.noQuest": "There is no such quest",
  "error.noQuestText": "It may have been renamed or removed.",
  "error.answerNotAdded": "That answer was not added",
  "error.otherSite": "That form came from another site",
  "error.otherSiteText": "Only this site's own pages can send its forms. Nothing has changed.",
  "error.noCookies": "Your browser is refusing cookies",
  "error.noCookiesText":
    "This site needs cookies to remember who you are and your language, and uses them for nothing else. Allow cookies for this site (in lynx, answer A for Always), and try again.",
  "error.oldForm": "That form is out of date",
  "error.oldFormText":
    "It was made for another browser or seeker, or its cookies are gone. Nothing has changed.",
  "error.unchanged": "Nothing has changed.",
  "error.noGame": "There is no such game",
  "error.noGameText": "It may have been renamed or taken away. Any progress in it is kept.",
  "error.wait": "Wait {seconds, number} s, then try again.",
  "error.damaged": "This save cannot be opened",
  "error.damagedText":
    "It is damaged, or was written by a newer version of statemaze. It has been left untouched. Ask whoever runs this site to look at the log, which names the file.",
  "error.unconfirmed": "That may not have been saved",
  "error.unconfirmedText":
    "The saved games went out of reach just then. Go back in a moment, and see how things stand.",
  "error.tryLater": "Try again in a moment, and if it goes on, tell whoever runs this site.",
  "error.unsaved": "That could not be saved",
  "error.noStore": "The saved games cannot be reached",
  "error.nothingLost": "Nothing is lost.",
  "error.garbled": "That request could not be read",
  "error.garbledText": "Its address or its form is garbled. Nothing has changed.",
  "error.ours": "Something went wrong",
  "error.oursText": "The fault is ours, and it is in the log. Your saved games are safe.",
  "error.noSeeker": "There is no such seeker",
  "error.noSeekerText": "They may have been deleted.",
  "error.noMatch": "There is no such match",
  "error.noMatchText": "Check its link. Old matches are cleared away.",
  "error.noMoves": "There is no list of moves",
  "error.noMovesText": "This game does not keep one.",
  "error.noPicture": "There is no such picture",
  "error.noPictureText": "The game's author may have moved it.",
  "error.leave": "Play as someone else",
  "error.backHome": "Back to the front page",
  "error.noAssignment": "No such assignment",
  "error.noAssignmentText":
    "None of your classes has an assignment with that code. It may have been deleted.",
  "error.noFigure": "This game’s figure is missing",
  "error.noFigureText":
    "The game asks for the template {file}. Its author must add that to the folder given as “{option}”, and start the server again.",

  "findings.heading": "Findings",
  "findings.route": "To see it: {route}",
  "findings.more": "And {count, number} more, which will show as these are mended.",
  "findings.unsupported": "{kind} (unsupported)",
  "findings.inFile": "{kind} on line {line, number} of {file}:",
  "findings.onLine": "{kind} on line {line, number}:",
  "findings.nowhere": "{kind}:",
  "findings.goTo": "Go to line {line, number}",

  "finish.win": "You have won!",
  "finish.lose": "You have lost",
  "finish.end": "The end",

  "footer.allGames": "All games",
  "footer.playingAs": "Playing as {name}.",
  "footer.notYou": "Not you?",
  "footer.language": "Language",
  "footer.change": "Change",
  "footer.needWords": "You will need your secret words to come back.",

  "form.tooSlow": "That form took too long to arrive",
  "form.tooSlowText": "Nothing has changed. Check your connection, and send it again.",
  "form.unknownCommand": "Its command is not one that this site knows.",
  "form.repeated": "It has the field “{name}” more than once.",
  "form.missing": "It has no field “{name}”.",
  "form.notNumber": "Its field “{name}” is not a whole number.",
  "form.longMove": "Its move is too long to be one of ours.",
  "form.unreadable": "That form could not be read",
  "form.notAChoice": "Its “{name}” is not one of the choices.",
  "form.maxKilobytes": "It can hold {max, number} KB at most.",
  "form.maxMegabytes": "It can hold {max, number} MB at most.",
  "form.tooLarge": "That form is too large",
  "form.cutShort": "Its files did not arrive whole.",
  "form.crowded": "It has more than {max, number} parts.",
  "form.problem": "There is a problem",
  "form.number": "Type a number from {min, number} to {max, number}.",
  "form.wholeNumber": "Type a whole number from {min, number} to {max, number}.",

  "game.wasHidden": "The game is hidden. Seekers cannot open it, and their progress is kept.",
  "game.wasShown": "Seekers can see the game again.",
  "game.questOn": "The quest is switched on.",
  "game.questOff": "The quest is switched off.",
  "game.picturesAdded": "The pictures are in place.",
  "game.answerAccepted": "That answer is accepted from now on.",
  "game.edit": "Edit the text",
  "game.mapAlt": "A map of the game. The full map describes itself in words.",
  "game.fullMap": "Open the full map",
  "game.downloadTwee": "Download as one Twee file",
  "game.download": "Download",
  "game.show": "Show to seekers",
  "game.hide": "Hide from seekers",
  "game.isHidden": "Hidden: only you can see it.",
  "game.isShown": "Seekers can play it now.",
  "game.renamed": "The title is changed. Links and saved games work as before.",
  "game.deleteText":
    "This takes {games} off the site. Seekers' progress is kept, and comes back if you add a file of the same name. Download the file first if you may want it.",
  "game.deleteButton": "Yes, delete this game",
  "game.delete": "Delete this game",
  "game.title": "Title",
  "game.notYours":
    "This game is not yours to change. If it has a file, you can make your own copy on its page.",
  "game.copy": "Make my own copy",
  "game.copied": "This is your own copy, which you can change.",
  "game.isUnlisted": "Pupils can play it only in an assignment, until you show it to all seekers.",
  "game.assign": "Set it for a class",

  "games.add": "Add a game",
  "games.inProgram": "These games are changed in their program.",
  "games.noFile": "Choose a file.",
  "games.name": "Name",
  "games.hidden": "Hidden",
  "games.edit": "Edit<hidden> {game}</hidden>",
  "games.forTwo": "for two",
  "games.notServed": "Not served",
  "games.starter": "Start from an example",
  "games.newBook": "New gamebook",
  "games.newMaze": "New maze",
  "games.paste": "Paste a game",
  "games.text": "The game's text",
  "games.addText": "Add this text",
  "games.upload": "Upload a game",
  "games.uploadButton": "Upload the game",
  "games.sample": "Sample",
  "games.yours": "Yours",
  "games.builtIn": "Built in",
  "games.course": "a course of quests",
  "games.show": "Show<hidden> {game}</hidden>",
  "games.hide": "Hide<hidden> {game}</hidden>",
  "games.starterHint": "You get a small working game, with notes on how to change it.",
  "games.file": "The game's file",
  "games.fileHint": "Markdown, plain text, CSV, or a Twine story as Twee or HTML, up to 20 MB.",
  "games.deleted": "The game is deleted.",
  "games.ofSite": "The site's",
  "games.ofColleague": "From {name}",

  "gesture.rock": "Rock",
  "gesture.paper": "Paper",
  "gesture.scissors": "Scissors",
  "gesture.lizard": "Lizard",
  "gesture.spock": "Spock",

  "group.list": "Classes",
  "group.print": "Print new cards",
  "group.delete": "Delete this class",
  "group.none": "No class",
  "group.everyone": "Everyone",
  "group.show": "Show",
  "group.hint": "Such as 7B. Leave it empty for none.",

  "hand.take-wall": "Take a wall",
  "hand.turn-wall": "Turn the wall",
  "hand.put-back": "Put it back",

  "home.keepWords": "Keep your secret words",
  "home.title": "Choose a game",
  "home.welcome": "Welcome, {name}. These are your secret words:",
  "home.writeThem": "Write them down now: they will soon be hidden for good.",
  "home.whyWords": "With your name, they bring you back on any device.",
  "home.toMatch": "Go on to the match",
  "home.author": "by {author}",
  "home.yourTurn": "Your turn",
  "home.notStarted": "Not started",
  "home.inMatches": "in {count, plural, one{# match} other{# matches}}",
  "home.waiting": "Waiting",
  "home.forTwo": "For two",

  "joining.opened": "Joining is open.",
  "joining.closed": "Joining is closed.",
  "joining.isOpen": "Joining is open",
  "joining.isClosed": "Joining is closed",
  "joining.openText": "Anyone who reaches this site can make up a name and play.",
  "joining.closedText":
    "Only those with a name and its secret words can play. You can still add names here.",
  "joining.close": "Close joining",
  "joining.open": "Open joining",

  "key.heading": "Answer key",
  "key.shortest": "The shortest way through: {count, plural, one{# move} other{# moves}}",
  "key.isCut": "This is only the beginning of a long key.",

  "legend.here": "You are in {places}.",
  "legend.goal": "You have reached the goal in {places}.",
  "legend.untriedHere": "Untried from here: {places}.",
  "legend.untried": "Untried ways lead from {places}.",
  "legend.start": "The start is {places}.",
  "legend.traps": "Traps sprung: {places}.",
  "legend.lessons": "Lessons found: {places}.",

  "level.easy": "easy",
  "level.medium": "medium",
  "level.hard": "hard",

  "limit.largeForms": "Too many large forms are arriving",
  "limit.waitingPages": "Too many pages are waiting",
  "limit.browser": "Too many tries from this browser",
  "limit.network": "Too many tries from this network",
  "limit.signIns": "Too many people are signing in",
  "limit.matches": "Too many new matches",

  "list.tooMany": "That is {count, number} names. Paste at most {max, number} at a time.",
  "list.badName": "{name}: {reason}",
  "list.damaged": "A damaged save has that name. Delete it first.",
  "list.empty": "Paste at least one name.",
  "list.repeat": "It is ticked twice. If they are two people, add an initial to one.",
  "list.unclosed": "A quotation mark is never closed.",
  "list.noneTicked": "Tick at least one name.",

  "map.partial": "This is only the part of the game that a short search found.",
  "map.errors": "{count, plural, one{# error} other{# errors}}",
  "map.warnings": "{count, plural, one{# warning} other{# warnings}}",
  "map.notes": "{count, plural, one{# note} other{# notes}}",
  "map.notChecked": "Not checked",
  "map.shortestWin": "The shortest win takes {count, plural, one{# move} other{# moves}}.",
  "map.shortestEnding":
    "The shortest way to an ending takes {count, plural, one{# move} other{# moves}}.",
  "map.moreFaults": "And {count, plural, one{# more fault} other{# more faults}}.",
  "map.moreCells": "And {count, plural, one{# more described cell} other{# more described cells}}.",
  "map.endings": "Endings: {list}.",
  "map.seekers": "Seekers: {list}.",
  "map.startsIn": "It starts in {place}.",
  "map.ending": "{place} ({ending, select, win{win} lose{lose} other{end}})",
  "map.seekersIn": "{count, number} in {place}",
  "map.storySize":
    "{places, plural, one{# passage} other{# passages}} and {links, plural, one{# link} other{# links}}.",
  "map.bookSize":
    "{places, plural, one{# page} other{# pages}} and {links, plural, one{# choice} other{# choices}}.",
  "map.tooLarge":
    "A map shows up to {pages, number} pages and {links, number} links, and this game has more. It can still be checked and played.",
  "map.missing": "No such {noun, select, passage{passage} other{page}}",
  "map.lose": "Lose",
  "map.or": "{first} or {next}",
  "map.tooTangled":
    "This game's links are too tangled to lay out in {seconds, number} seconds. It can still be checked and played.",

  "mark.start": "Start",
  "mark.win": "Win",
  "mark.lose": "Losing ending",
  "mark.end": "Ending",
  "mark.trap": "Trap",
  "mark.asks": "Question",
  "mark.gives": "Gives",
  "mark.takes": "Takes",
  "mark.needs": "Needs",
  "mark.shuns": "Closed by",
  "mark.oneWay": "One way",
  "mark.route": "Shortest way",
  "mark.broken": "Broken link",
  "mark.error": "Error",
  "mark.warning": "Warning",
  "mark.note": "Note",
  "mark.seekers": "Seekers here",
  "mark.kind":
    "{kind, select, right{Right first time} wrong{Wrong first time} hinted{Right after a hint} letPast{Let past} gaveUp{Gave up} other{Not answered}}",

  "match.tooMany": "You have {count, number} matches open. Finish or resign one first.",
  "match.deleted": "You are no longer a seeker here.",
  "match.over": "The match is over.",
  "match.notBegun": "The match has not begun: it needs a second player.",
  "match.seatTaken": "That seat is not free any more. You can watch.",
  "match.noRematch": "There can be no rematch of this one.",
  "match.callOff": "Call it off",
  "match.resign": "Resign",
  "match.goToRematch": "Go to the rematch",
  "match.askRematch": "Ask for a rematch",
  "match.giveUp": "Give up this match?",
  "match.stale":
    "That page was out of date, so no move was made. This is how the match stands now.",
  "match.playersOnly": "Only the two players can do that. You can watch.",
  "match.anyone": "Anyone: list it among the open matches",
  "match.invited": "Someone I send the link to",
  "match.computerChoice": "The computer: {level}",
  "match.computer": "The computer",
  "match.playAgainst": "Play against",
  "match.playAs": "Play as",
  "match.computerAt": "The computer ({level})",
  "match.nobody": "Nobody yet",
  "match.former": "A former seeker",
  "match.waiting": "Waiting for a second player.",
  "match.playerLeft": "This match has ended, as a player has left the site.",
  "match.expired": "This match expired after {days, number} days without a move.",
  "match.yourTurn": "Your turn.",
  "match.toMove": "{players} to move.",
  "match.calledOff": "This match was called off.",
  "match.sideWon": "{side} won this game.",
  "match.youWon": "You won!",
  "match.won": "{player} won.",
  "match.youResigned": "You resigned.",
  "match.resigned": "{player} resigned.",
  "match.rematchReady": "A rematch has been set up.",
  "match.playIt": "Play it",
  "match.side": "{side}:",
  "match.download": "Download the moves",
  "match.all": "All matches",
  "match.you": "(you)",
  "match.giveUpButton": "Yes, give it up",
  "match.giveUpOpen": "Nobody has joined it yet, so it counts for nothing.",
  "match.giveUpText": "Your rival will win it.",
  "match.signInToJoin": "Choose a name, and take the seat",
  "match.invite": "Send your rival this link:",
  "match.join": "Take the seat",
  "match.waitForRival": "Wait for a rival",
  "match.waitForMove": "Wait for their move",
  "match.stopRefreshing": "Stop refreshing",
  "match.refresh": "Refresh by itself",
  "match.tally": "You have won {won, number} of {finished, number}.",
  "match.yours": "Your matches",
  "match.against": "Against {rival}",
  "match.open": "Open matches",
  "match.noneOpen": "Nobody is waiting for a rival just now.",
  "match.playAsSide": "Play as {side}",
  "match.new": "A new match",
  "match.start": "Start the match",
  "match.acceptRematch": "Accept the rematch",
  "match.rematchOffered": "{player} wants a rematch!",
  "match.rules": "How to play",
  "match.refreshing": "Refreshing by itself",

  "maze.blurb": "A maze of {columns, number} by {rows, number} cells.",
  "maze.noWay": "No way is open.",
  "maze.onlyWay":
    "The only way on is {way, select, north{north} east{east} south{south} other{west}}.",
  "maze.ways": "Passages lead {ways}.",
  "maze.toward": "{way, select, north{north} east{east} south{south} other{west}}",
  "maze.needs": "It needs: {items}.",
  "maze.shutBy": "It stays shut while you have: {items}.",
  "maze.locked":
    "The door to the {way, select, north{north} east{east} south{south} other{west}} is locked.",
  "maze.go": "You go {way, select, north{north} east{east} south{south} other{west}}.",
  "maze.trapped": "A trap!",
  "maze.backAtStart": "You are back at the start.",
  "maze.wall":
    "You cannot go {way, select, north{north} east{east} south{south} other{west}}: there is a wall.",

  "name.tooLong": "That name is too long. Use at most {max, number} characters.",
  "name.unprintable": "That name holds a character that cannot be shown. Type it afresh.",
  "name.empty": "Type a name.",
  "name.taken": "Another seeker has that name, or had it first.",

  "news.letPast": "Your teacher has let you past, by answering for you.",
  "news.reset": "Your teacher has reset this game.",
  "news.saveLost":
    "Your saved place in this game cannot be found. It starts again with your next move.",
  "news.noLongerFits":
    "This game has changed so much that your saved place no longer fits. Your next move begins it anew.",
  "news.hint": "Hint: {hint}",
  "news.restarted": "You begin again.",
  "news.undone": "You step back.",
  "news.gained": "You now have: {items}.",
  "news.lost": "You no longer have: {items}.",
  "news.placeGone":
    "The game has changed, and the place where you stood is gone. You are back here.",
  "news.passageGone":
    "The passage you were in is gone from this story, so you are back at an earlier one.",
  "news.passageRewritten": "This passage has been rewritten, so you may have to click on it again.",
  "news.gaveUp": "You gave that question up. It scores nothing, and the way is open.",

  "notebook.title": "Notebook",
  "notebook.lessons": "lessons",
  "notebook.blank": "The pages are still blank. What you learn on the way is written here.",
  "notebook.about": "What you learn on the way is written here.",
  "notebook.open": "Open the notebook",
  "notebook.count": "{found, number} of {total, number}",

  "objective.secret": "Find a secret",
  "objective.find": "Find {target}",
  "objective.game": "{verb, select, win{Win} other{Finish}} the game",
  "objective.standard":
    "{verb, select, visit{Visit} solve{Solve} have{Have} win{Win} other{Finish}} {target}",

  "odds.heading": "Odds",
  "odds.chances":
    "The odds of winning are {best} with the best choices, and {random} with random ones.",
  "odds.estimated": "These odds are estimates from trial runs. The best choices may do better.",
  "odds.losses": "Seekers who choose at random most often lose in {places}.",
  "odds.place": "{place} ({share} of runs)",
  "odds.percent": "{percent, number}%",
  "odds.under": "under {percent, number}%",
  "odds.over": "over {percent, number}%",

  "paging.label": "Pages",
  "paging.previous": "Previous",
  "paging.position": "Page {page, number} of {pages, number}",
  "paging.next": "Next",

  "password.unset": "This site has no admin password. Set {variable}.",
  "password.wrong": "That is not the password.",
  "password.title": "Password",
  "password.tooShort": "Use at least {min, number} characters.",
  "password.differ": "The two new passwords differ. Type them again.",
  "password.fixed":
    "This site's password is set by <code>{variable}</code>. Change it there, and start the server again.",
  "password.signsOut": "A new password signs you out on every device, this one too.",
  "password.change": "Change the password",
  "password.present": "Present password",
  "password.new": "New password",
  "password.hint": "At least {min, number} characters.",
  "password.again": "New password again",
  "password.printed":
    "The owner's was printed when the server first started, unless they set one themselves.",
  "password.wrongForName":
    "No teacher has that name and password. The site's owner leaves the name empty.",

  "pictures.none": "Choose one or more pictures.",
  "pictures.unknown":
    "The game's text shows no picture called “{file}”. Rename the picture, or first add it to the text.",
  "pictures.ambiguous": "“{file}” could be {name} or {other}. Rename one in the text.",
  "pictures.notPicture":
    "“{file}” is not the picture that its name says. Use a PNG, JPEG, GIF, WebP, AVIF or SVG file.",
  "pictures.heading": "Pictures",
  "pictures.howTo":
    "To show a picture, write a line such as <code>{example}</code> in the text. Then upload it here.",
  "pictures.inPlace": "In place",
  "pictures.missing": "Missing",
  "pictures.upload": "Upload the pictures",
  "pictures.example": "A rusty key",
  "pictures.add": "Add or replace pictures",
  "pictures.hint": "Choose several at once, named as above.",

  "play.fieldTooLong": "That is too long. Shorten it to {max, number} characters or fewer.",
  "play.notOnOffer": "That move is not on offer here.",
  "play.noHint": "There is no hint to give here.",
  "play.noUndo": "There is no move to take back here.",
  "play.stale": "That page was out of date, so no move was made. This is where you are now.",
  "play.map": "Map",
  "play.moves": "Moves",
  "play.mapPart": "Showing {from} to {to} of a larger maze.",
  "play.enter": "Enter",
  "play.noWayYet": "There is no way on from here, unless a quest opens one.",
  "play.noWay": "There is no way on from here.",
  "play.undoOrRestart": "Undo your last move, or restart.",
  "play.restartToRetry": "Restart to try again.",
  "play.undo": "Undo",
  "play.again": "Play again",
  "play.restart": "Restart",
  "play.endings": "Endings found: {found, number} of {total, number}",
  "play.answer": "Answer",
  "play.hintNumber": "Hint {number, number}:",
  "play.showHint": "Show a hint ({left, number} left)",
  "play.stepBack": "Step back",
  "play.items": "You have",
  "play.recording": "Play the recording",
  "play.pickAll": "Pick all that are right.",
  "play.choose": "Choose",
  "play.questionCount": "Question {number, number} of {total, number}",
  "play.score": "Score: {points, number}",
  "play.noQuestion": "There is no question to pass here.",
  "play.giveUp": "Give up this question",

  "preview.expired": "That preview has ended. Start another below.",
  "preview.newTab": "Preview in a new tab",
  "preview.heading": "Preview",
  "preview.note": "<strong>Preview.</strong> Nothing here is saved, or shown on the board.",
  "preview.leave": "Leave the preview",
  "preview.about": "Play it as a seeker would. Nothing is saved, or shown on the board.",
  "preview.startAt": "Start at",
  "preview.carrying": "Carrying",
  "preview.start": "Start the preview",
  "preview.tooLong":
    "This text is too long to preview unsaved. Save it, and preview it from the game's page.",

  "quest.acrossGames": "Across games",
  "quest.achievement": "Achievement earned: {name}.",
  "quest.off": "It is switched off.",
  "quest.after": "Complete {quests} first.",
  "quest.notAvailable": "That quest cannot be accepted now.",
  "quest.accepted": "Quest accepted: {name}.",
  "quest.objectiveMet": "Objective met: {label}.",
  "quest.advanced": "{label} {count, number}/{goal, number}.",
  "quest.new": "New quest: {name}.",
  "quest.completed": "Quest completed: {name}.",
  "quest.log": "Quest log",
  "quest.stale":
    "That page was out of date, so nothing changed. This is how your quests stand now.",
  "quest.heading": "Quests",
  "quest.noAchievements": "None yet. Quests earn them, and they are yours for good.",
  "quest.none": "No game here has quests.",
  "quest.ofGame": "These belong to your present run of the game.",
  "quest.ofCourse": "A course: these count what you do in any game.",
  "quest.openLog": "Open the quest log",
  "quest.any": "Any {count, number} of these:",
  "quest.accept": "Accept<hidden> {name}</hidden>",
  "quest.dropped": "Quest no longer accepted: {name}.",

  "questStatus.unavailable": "Unavailable",
  "questStatus.available": "Available",
  "questStatus.obtained": "Accepted",
  "questStatus.in-progress": "In progress",
  "questStatus.completed": "Completed",

  "questions.title": "Questions in {game}",
  "questions.accepted":
    "That answer is right from now on. Seekers who gave it need only give it again.",
  "questions.back": "Back to the board",
  "questions.none": "This game has no questions.",
  "questions.solved":
    "Solved by {solved, number} of {size, number}{waiting, plural, =0{} other{, with # at it now}}",
  "questions.right": "Right:",
  "questions.wrong": "Wrong answer",
  "questions.tries": "Tries",
  "questions.acceptColumn": "Accept",
  "questions.also": "also {spellings}",
  "questions.nowRight": "now right",
  "questions.accept": "Accept<hidden> {answer}</hidden>",
  "questions.rarer": "And {count, plural, one{# rarer one} other{# rarer ones}}.",
  "questions.letPast": "Let past: {count, number}.",

  "quoridor.alreadyWon": "{colour, select, White{White} other{Black}} has already won.",
  "quoridor.badNotation": "Write a square such as e2, or a wall such as e3h or e3v.",
  "quoridor.illegal":
    "Move {number, number}, {colour, select, White{White's} other{Black's}} {move}, is illegal.",
  "quoridor.outOfWalls": "{colour, select, White{White} other{Black}} has no walls left.",
  "quoridor.offBoard": "A wall is two squares long, so its name runs from a1 to h8.",
  "quoridor.overlaps": "That wall would overlap {wall}.",
  "quoridor.crosses": "That wall would cross {wall}.",
  "quoridor.encloses":
    "That wall would leave {colour, select, White{White} other{Black}} no path to row {row, number}.",
  "quoridor.wallBetween": "A wall stands between {from} and {to}.",
  "quoridor.alreadyThere": "The pawn is already on {to}.",
  "quoridor.occupied": "The other pawn is on {to}.",
  "quoridor.tooFar":
    "The pawn on {from} cannot reach {to}: it moves one square up, down, left or right.",
  "quoridor.diagonal":
    "A pawn goes diagonally only when a wall or the board's edge is behind the other pawn.",
  "quoridor.place": "Place a {orientation, select, horizontal{horizontal} other{vertical}} wall",
  "quoridor.typeMove": "Or type a move",
  "quoridor.wallAt": "Wall at {name}",
  "quoridor.moveTo": "Move to {name}",
  "quoridor.firstMove": "White moves first",
  "quoridor.placed": "{colour, select, White{White} other{Black}} placed a wall at {name}",
  "quoridor.moved": "{colour, select, White{White} other{Black}} moved to {name}",
  "quoridor.limit":
    "{count, number} moves have been made, and a game stops at {max, number}. The shorter path then wins, and White wins a tie.",
  "quoridor.position": "Position",
  "quoridor.moves": "Moves",
  "quoridor.pawnAtGoal":
    "{colour, select, White{White} other{Black}} is on {square}, the goal, with {walls, plural, =0{no walls} one{# wall} other{# walls}} left.",
  "quoridor.pawn":
    "{colour, select, White{White} other{Black}} is on {square}, bound for row {goal, number}, with {walls, plural, =0{no walls} one{# wall} other{# walls}} left.",
  "quoridor.noWallsPlaced": "No wall has been placed.",
  "quoridor.walls": "Walls: {walls}. The wall {wall} parts {a} and {b} from {c} and {d}.",
  "quoridor.paste": "Moves to start from, such as {example}",
  "quoridor.blurb": "Race your pawn to the far side, and put walls in your rival's way.",
  "quoridor.white": "White",
  "quoridor.black": "Black",
  "quoridor.notYourTurn": "It is not your turn.",
  "quoridor.noWalls": "You have no walls left.",
  "quoridor.wallInHand": "Your pawn cannot move until you place the wall or put it back.",
  "quoridor.over": "The game is over.",
  "quoridor.pasteTooLong": "Paste no more than {max, number} characters.",
  "quoridor.pasteTooMany": "A match ends after {max, number} moves, so paste no more than that.",
  "quoridor.rack":
    "{colour, select, White{White} other{Black}}, {walls, plural, =0{no walls} one{# wall} other{# walls}}",
  "quoridor.ruleGoal": "The first pawn to reach the far row wins. White moves first.",
  "quoridor.ruleTurn":
    "On your turn, either move your pawn one square up, down, left or right, or place one of your ten walls.",
  "quoridor.ruleWalls":
    "A wall is two squares long, and no pawn can cross it. It may not overlap or cross another wall, or leave either pawn with no way to its goal.",
  "quoridor.ruleJump":
    "If the other pawn is next to yours, you may jump over it. If a wall or the edge is behind it, you may go to either side of it instead.",
  "quoridor.fromPaste":
    "Starts from {count, plural, one{# pasted move} other{# pasted moves}}, so look at the board first.",

  "renames.unclear": "Not saved yet. Say what became of the pages that are gone.",
  "renames.heading": "Were pages renamed?",
  "renames.about":
    "Seekers follow a page that was renamed, and keep their answers. If it was deleted, those on it go back to an earlier page.",
  "renames.lost": "“{page}” is gone. That affects {count, plural, one{# seeker} other{# seekers}}.",
  "renames.deleted": "It was deleted",
  "renames.became": "It is now “{page}”",

  "replay.first": "First",
  "replay.back": "Back",
  "replay.forward": "Forward",
  "replay.last": "Last",
  "replay.label": "Step through the game",
  "replay.position": "Move {after, number} of {length, number}",

  "restart.title": "Start again?",
  "restart.text":
    "This clears your place, your items, your map, your notebook and your quests in this game. Your achievements and the endings that you have found are kept.",
  "restart.button": "Yes, start again",

  "result.matches": "won {won, number} of {finished, number}",
  "result.notBegun": "not begun",
  "result.won": "won",
  "result.wonEarlier": "won earlier",
  "result.playing": "playing",
  "result.lost": "lost",
  "result.finished": "finished",
  "result.stuck": "stuck",

  "results.heading": "Results",
  "results.download": "Download the results (CSV)",
  "results.semicolons": "With semicolons, if Excel shows one column",
  "results.gradebook": "For Moodle’s gradebook (CSV)",
  "results.withoutId":
    "Pupils with a mark but no school ID, who are left out of the gradebook’s file: {count, number}.",
  "results.hardest": "The hardest questions",
  "results.noneHard": "Nobody has missed a question.",
  "results.rightFirst": "Right first time: {count, number} of {of, number}",

  "room.start": "The start",
  "room.startText": "Your search begins here.",
  "room.goal": "The goal",
  "room.goalText": "You have found your way through the maze.",
  "room.trap": "A trap",
  "room.trapText": "The floor tips, and you slide a long way in the dark.",
  "room.deadEnd": "A dead end",
  "room.deadEndText": "Stone closes in on three sides.",
  "room.passage": "A passage",
  "room.passageText": "The way runs straight on.",
  "room.bend": "A bend",
  "room.bendText": "The way turns a corner.",
  "room.fork": "A fork",
  "room.forkText": "The way divides.",
  "room.crossing": "A crossing",
  "room.crossingText": "Draughts meet here from every side.",

  "route.heading": "One way through: {count, plural, one{# move} other{# moves}}",
  "route.toWin": "One way to win takes {count, plural, one{# move} other{# moves}}.",
  "route.toEnding": "One way to an ending takes {count, plural, one{# move} other{# moves}}.",
  "route.mark": "One way through",

  "rpsls.amber": "Amber",
  "rpsls.teal": "Teal",
  "rpsls.title": "Rock, Paper, Scissors, Lizard, Spock",
  "rpsls.blurb": "Five gestures, and each beats two. Play a friend or the computer.",
  "rpsls.bestOfLabel": "Best of",
  "rpsls.badLength": "A match is the best of 1, 3 or 5.",
  "rpsls.thrownAlready": "You have thrown, and a throw cannot be changed.",
  "rpsls.tied": "A tie, so it is played again.",
  "rpsls.roundWon":
    "{who, select, you{You} rival{Your rival} amber{Amber} other{Teal}} won the round.",
  "rpsls.hasThrown": "{who, select, rival{Your rival} amber{Amber} other{Teal}} has thrown.",
  "rpsls.youThrew": "You threw {gesture}.",
  "rpsls.bestOf": "Best of {bestOf, number}",
  "rpsls.round": "Round {round, number}, best of {bestOf, number}",
  "rpsls.rounds": "Rounds",
  "rpsls.rules": "What beats what",
  "rpsls.scissorsBeatsPaper": "Scissors cuts paper.",
  "rpsls.paperBeatsRock": "Paper covers rock.",
  "rpsls.rockBeatsLizard": "Rock crushes lizard.",
  "rpsls.lizardBeatsSpock": "Lizard poisons Spock.",
  "rpsls.spockBeatsScissors": "Spock smashes scissors.",
  "rpsls.scissorsBeatsLizard": "Scissors decapitates lizard.",
  "rpsls.lizardBeatsPaper": "Lizard eats paper.",
  "rpsls.paperBeatsSpock": "Paper disproves Spock.",
  "rpsls.spockBeatsRock": "Spock vaporizes rock.",
  "rpsls.rockBeatsScissors": "Rock crushes scissors.",
  "rpsls.rockTie": "Rock meets rock.",
  "rpsls.paperTie": "Paper meets paper.",
  "rpsls.scissorsTie": "Scissors meets scissors.",
  "rpsls.lizardTie": "Lizard meets lizard.",
  "rpsls.spockTie": "Spock meets Spock.",
  "rpsls.score":
    "{who, select, you{You} rival{Your rival} amber{Amber} other{Teal}}: <strong>{wins, number}</strong>",
  "rpsls.lastThrew": "last threw {gesture}",

  "seeker.movedOn": "They are no longer at that question, so nothing has changed.",
  "seeker.moved": "Their class is saved.",
  "seeker.wasReset": "The game is reset.",
  "seeker.passed": "They are past the question.",
  "seeker.confirmReset": "Reset {game} for {name}?",
  "seeker.confirmResetText":
    "They lose their place, items, answers and quests in this game. The endings they found, their achievements and their courses stay.",
  "seeker.confirmResetButton": "Yes, reset the game",
  "seeker.confirmDelete": "Yes, delete this seeker",
  "seeker.atQuestion": "At the question: {question}",
  "seeker.letPast": "Let them past",
  "seeker.reset": "Reset this game",
  "seeker.noGames": "They have not begun a game.",
  "seeker.lostCard": "Lost their card?",
  "seeker.lostCardText": "New words make a new card. Their games are kept.",
  "seeker.renew": "Give new secret words",
  "seeker.move": "Move to this class",
  "seeker.delete": "Delete this seeker",
  "seeker.renamed": "Their name is changed. Their card still works.",
  "seeker.nameInClass": "That class has a {name} already. Rename one of them first.",

  "seekers.deleteText":
    "Their saved games and achievements go too, and their cards stop working. This cannot be undone.",
  "seekers.count": "{count, plural, one{# seeker} other{# seekers}}",
  "seekers.deleted": "Deleted, with all that was saved.",
  "seekers.deleteNames": "This deletes {names}.",
  "seekers.delete": "Delete {who}?",
  "seekers.deleteAll": "Yes, delete them all",
  "seekers.inGroup": "{count, plural, one{# seeker} other{# seekers}} in {group}",
  "seekers.inNoGroup": "{count, plural, one{# seeker} other{# seekers}} in no class",
  "seekers.findName": "Find a name",
  "seekers.find": "Find",
  "seekers.begun": "Games begun",
  "seekers.nobody": "Nobody is here yet",
  "seekers.stepPaste": "Paste the names of your class.",
  "seekers.stepPrint": "Print their cards, and cut them apart.",
  "seekers.stepScan": "Each pupil scans their code, and types their three secret words.",

  "severity.error": "Fault",
  "severity.warning": "Warning",
  "severity.note": "Note",

  "signIn.slowed": "Too many tries. Wait {seconds, number} s, then try again.",
  "signIn.chooseName": "Choose a seeker name",
  "signIn.resume": "Carry on where you left off",
  "signIn.taken": "That name is taken. If it is yours, type your secret words.",
  "signIn.noWords": "Type your three secret words.",
  "signIn.unknown": "No seeker here has that name. Check its spelling.",
  "signIn.wrong": "Those are not the secret words for that name.",
  "signIn.closed":
    "Joining is closed to new names. If you have no secret words, ask your teacher for a card.",
  "signIn.carryOn": "Carry on",
  "signIn.newName": "Choose a new name",
  "signIn.name": "Seeker name",
  "signIn.words": "Secret words",
  "signIn.wordsHint": "The three words on your card, or that you were given when you joined.",
  "signIn.heading": "Which way will you go?",
  "signIn.lead": "Mazes and gamebooks that play in any browser, and always keep your place.",
  "signIn.join": "Join",
  "signIn.playedBefore": "I have played here before",
  "signIn.nameHint": "Use a nickname, not your real name. You need no e-mail address.",
  "signIn.leftCloseBrowser":
    "You are signed out. Close this browser now, because Back can still show your pages and your secret words.",
  "signIn.left": "You are signed out. Your name and secret words will bring you back.",
  "signIn.forgotten":
    "Forgotten your words? A teacher can give you new ones, and your games are kept. Or else start afresh with a new name.",
  "signIn.forgottenClosed":
    "Forgotten your words? A teacher can give you new ones, and your games are kept.",

  "stage.stuck": "<strong>{count, number}</strong> stuck",
  "stage.playing": "<strong>{count, number}</strong> playing",
  "stage.finished": "<strong>{count, number}</strong> finished",
  "stage.not-begun": "<strong>{count, number}</strong> not begun",

  "status.win": "Won",
  "status.lose": "Lost",
  "status.end": "Finished",
  "status.stuck": "Stuck",
  "status.playing": "Playing",
  "status.notBegun": "Not begun",

  "story.tooManyClicks": "This page cannot take any more clicks. Go on to another, or step back.",
  "story.continue": "Continue",
  "story.chooseOption": "Choose one of the options in the list.",
  "story.yourAnswer": "Your answer",
  "story.picture": "Picture",

  "switch.off": "Off",
  "switch.on": "On",
  "switch.offInText": "Off in the game's text",
  "switch.turnOn": "Switch on<hidden> {name}</hidden>",
  "switch.turnOff": "Switch off<hidden> {name}</hidden>",

  "tally.moves": "<strong>{count, number}</strong> {count, plural, one{move} other{moves}}",
  "tally.traps": "<strong>{count, number}</strong> {count, plural, one{trap} other{traps}}",
  "tally.score":
    "<strong>{points, number} of {outOf, number}</strong> {outOf, plural, one{point} other{points}}",

  "verdict.sound": "Sound",
  "verdict.flawed": "Flawed",
  "verdict.unproven": "Unproven",
  "verdict.unreadable": "Cannot be read",
  "verdict.checking": "Being checked",

  "verdictText.sound": "The checker found nothing that stops play.",
  "verdictText.flawed": "It can be played, but has faults to mend.",
  "verdictText.unproven": "It is too large to search in full here.",
  "verdictText.unreadable": "Seekers keep the last text that could be, if there was one.",
  "verdictText.checking": "Load this page again in a moment.",

  "quizFile.true": "True",
  "quizFile.false": "False",
  "quizFile.tooLarge": "This file is over the limit of {max, number} MB. Make it smaller.",
  "quizFile.tooMany": "This is over the limit of {max, number} questions. Split it in two.",
  "quizFile.largeWorkbook":
    "This workbook is too large. It may unpack to {max, number} MB, and a sheet may reach row {rows, number} and column {columns, number}. Copy the questions into a new one.",
  "quizFile.badWorkbook":
    "This workbook is damaged. Open it and save it again, or paste its cells.",
  "quizFile.otherFile":
    "This kind of file cannot be read. Save it as .xlsx, CSV or plain text, with no password, or paste its questions.",
  "quizFile.notQuiz":
    "No questions were found. Use a sheet with a question and its answer on each row, or GIFT, Aiken or Moodle XML.",
  "quizFile.badXml": "This XML is not well-formed: {cause}",
  "quizFile.notUnicode": "This file is not Unicode. If any letters look wrong, save it as UTF-8.",
  "quizFile.damagedText":
    "A character here cannot be read. Type it again, and save the file as UTF-8.",
  "quizFile.unknownRole": "“{word}” is no role for a column. Use one of these: {roles}.",
  "quizFile.needsRoles": "Name one column as the question, and at least one as its answer.",
  "quizFile.whichColumns": "It is not clear which column has the right answer.",
  "quizFile.layout.key": "Column {column, number} says which option is right",
  "quizFile.layout.correct":
    "Column {column, number} has the right option, and the others are wrong",
  "quizFile.layout.typed":
    "Column {column, number} has an answer to type, and there are no options",
  "quizFile.whichKey":
    "The answers can be read in more than one way. In row {row, number}, “{key}” could mean “{first}” or “{second}”.",
  "quizFile.key.letter": "The answer is a letter: A is the first option",
  "quizFile.key.number": "The answer is a number: 1 is the first option",
  "quizFile.key.number0": "The answer is a number: 0 is the first option",
  "quizFile.key.text": "The answer is the right option itself",
  "quizFile.whichSeparator": "It is not clear what separates the cells.",
  "quizFile.separator.tab": "Tabs",
  "quizFile.separator.semicolon": "Semicolons",
  "quizFile.separator.comma": "Commas",
  "quizFile.separator.bar": "Vertical bars",
  "quizFile.whichSheet": "More than one sheet of this workbook has questions.",
  "quizFile.sheet": "The sheet “{name}”",
  "quizFile.otherSheet": "The sheet “{name}” was not read.",
  "quizFile.workbookPictures": "The pictures in this workbook were not read.",
  "quizFile.heading": "This was taken for a heading, not a question.",
  "quizFile.description": "This text has no answers, so it is not used.",
  "quizFile.essay": "It is an essay or an open question, which a game cannot mark.",
  "quizFile.gaps":
    "It is a cloze question, or has more than one pair of braces. Make a question of each gap.",
  "quizFile.otherKind": "A game cannot play questions of the kind “{kind}”.",
  "quizFile.braces": "A brace round its answers is missing.",
  "quizFile.noQuestion": "It has answers, but no question.",
  "quizFile.noKey": "No right answer is given.",
  "quizFile.badKey": "The answer “{key}” does not name one of its options.",
  "quizFile.fewOptions": "It needs at least two different options.",
  "quizFile.manyOptions": "It has more than {max, number} options or answers.",
  "quizFile.emptyOption": "Its right option is empty, or is a picture that is missing.",
  "quizFile.sameOptions": "The option “{text}” is there more than once, and is shown once.",
  "quizFile.sameLefts": "“{text}” is paired with more than one answer. Check which is right.",
  "quizFile.badPair": "One of its pairs has no right side.",
  "quizFile.partialCredit":
    "A game gives no partial credit. Only the answers that earn most count as right.",
  "quizFile.wildcard": "A game has no wildcards, so the answer must be typed as “{answer}”.",
  "quizFile.longAnswer": "An answer of over {max, number} characters cannot be typed.",
  "quizFile.longText": "It has a text of over {max, number} characters.",
  "quizFile.notNumber": "The answer “{text}” cannot be read as one number. Write it as in 1234.5.",
  "quizFile.maybeThousands":
    "The point in “{text}” was read as a decimal mark. If it separates thousands, take it out.",
  "quizFile.tolerances":
    "Its answers have different tolerances. The smallest, {within}, is used for all.",
  "quizFile.units":
    "The answer is a number in “{unit}”, typed without the unit. Check that the question says so.",
  "quizFile.equalsSign":
    "An equals sign was read as part of an answer, and not as the start of a right one.",
  "quizFile.noPicture": "The picture “{name}” is not in the file, or cannot be shown.",
  "quizFile.lostPart": "A part of it, of the kind “{tag}”, cannot be shown.",
  "quizFile.link": "Its links are shown as plain words.",
  "quizFile.changedCell":
    "The spreadsheet holds “{text}” as a date or a formula. Check that it is what you typed.",
  "quizFile.extraCells":
    "This row has more cells than there are columns. Check that each is in its place.",
  "quizFile.tooDense":
    "This file has too many lines, tags or formulas to be read. Split it in two.",
  "quizFile.maybeHeading":
    "This was taken for a question, but it may be the headings of the columns.",
  "quizFile.wholeAnswer":
    "All of “{answer}” must be typed. If any one part should do, make each an answer of its own.",
  "quizFile.badPoints":
    "It is worth one point, because “{text}” is not a number above 0 and up to {max, number}.",

  "museum.start": "The entrance hall",
  "museum.startText": "The building is quiet, and you have it to yourself.",
  "museum.goal": "The trophy room",
  "museum.goalText": "The golden cup is yours.",
  "museum.trap": "A polished floor",
  "museum.trapText": "Your feet slip, and you slide the whole length of the building.",
  "museum.deadEnd": "A side room",
  "museum.deadEndText": "Few people come in here.",
  "museum.passage": "A long gallery",
  "museum.passageText": "Your footsteps echo from end to end.",
  "museum.bend": "A corner room",
  "museum.bendText": "It smells of polish and old books.",
  "museum.fork": "A landing",
  "museum.forkText": "The corridor divides, and the signs are missing.",
  "museum.crossing": "A central hall",
  "museum.crossingText": "Four corridors meet under a glass roof.",

  "space.start": "The arrival deck",
  "space.startText": "A beam of light sets you down on board.",
  "space.goal": "The launch bay",
  "space.goalText": "The shuttle is ready to take you home.",
  "space.trap": "A faulty teleporter",
  "space.trapText": "The floor flashes, and the room is gone.",
  "space.deadEnd": "A cargo hold",
  "space.deadEndText": "Beyond these walls there are only stars.",
  "space.passage": "A walkway",
  "space.passageText": "A line of lights runs straight ahead.",
  "space.bend": "A corner module",
  "space.bendText": "A planet drifts past the window.",
  "space.fork": "A junction",
  "space.forkText": "The engines hum behind one of these hatches.",
  "space.crossing": "A hub",
  "space.crossingText": "There is a hatch on every side.",

  "garden.start": "The rose arch",
  "garden.startText": "The hedges are too tall to see over.",
  "garden.goal": "The fountain",
  "garden.goalText": "You have reached the heart of the garden.",
  "garden.trap": "A rabbit hole",
  "garden.trapText": "The grass gives way, and you tumble down a long burrow.",
  "garden.deadEnd": "A quiet nook",
  "garden.deadEndText": "Hedges close in on three sides.",
  "garden.passage": "A garden path",
  "garden.passageText": "Bees drift along the hedge.",
  "garden.bend": "A leafy corner",
  "garden.bendText": "A bird is singing just out of sight.",
  "garden.fork": "A parting of paths",
  "garden.forkText": "One path looks as green as another.",
  "garden.crossing": "A clearing",
  "garden.crossingText": "Four paths meet under the open sky.",

  "castle.start": "The gatehouse",
  "castle.startText": "The drawbridge rises behind you.",
  "castle.goal": "The throne room",
  "castle.goalText": "Trumpets sound. The crown is yours.",
  "castle.trap": "A trapdoor",
  "castle.trapText": "The floor swings open, and you splash into the moat.",
  "castle.deadEnd": "A turret",
  "castle.deadEndText": "The moat lies far below.",
  "castle.passage": "A long hall",
  "castle.passageText": "Banners stir as you pass.",
  "castle.bend": "A corner tower",
  "castle.bendText": "The wind whistles between the stones.",
  "castle.fork": "A guardroom",
  "castle.forkText": "There is no guard to ask the way.",
  "castle.crossing": "A courtyard",
  "castle.crossingText": "There is a gate in every wall.",

  "made.blurb":
    "{theme, select, museum{The museum has closed with you inside.} space{The ship is adrift, and its doors want answers.} garden{The hedges have grown over the way home.} castle{The drawbridge is up, and every guard has a question.} other{The way out lies somewhere in the dark.}}",
  "made.start":
    "{theme, select, museum{The cloakroom} space{The airlock} garden{The sundial} castle{The dungeon} other{The foot of the rope}}",
  "made.startText":
    "{theme, select, museum{The lights go out, one hall after another.} space{The hatch hisses shut behind you.} garden{Tall hedges stand on every side.} castle{Someone has left your cell unlocked.} other{Your rope slides down and lands at your feet.}}",
  "made.rules":
    "{order, select, any{Each question earns you a key, in any order. The last door needs them all.} other{Answer each question to open the way on.}}",
  "made.key":
    "{theme, select, museum{brass key} space{key card} garden{green key} castle{iron key} other{stone key}}",
  "made.rooms":
    "{theme, select, museum{The fossil hall | The map room | The portrait gallery | The clock room | The reading room | The hall of statues | The insect cases | The coin cabinet} space{The engine room | The observatory | The laboratory | The cargo bay | The radio room | The sick bay | The robot workshop | The galley} garden{The rose walk | The lily pond | The orchard | The greenhouse | The beehives | The fountain | The herb beds | The old oak} castle{The great hall | The armoury | The kitchens | The library | The stables | The watchtower | The throne room | The forge} other{The crystal grotto | The still lake | The echo chamber | The bat roost | The stone bridge | The waterfall | The old mine | The hall of pillars}}",
  "made.treasures":
    "{theme, select, museum{jade scarab | shark tooth | silver coin | painted mask | pocket compass} space{moon rock | star chart | comet ice | robot puppy | alien seed} garden{golden acorn | blue feather | spiral shell | glass marble | tiny gnome} castle{ruby ring | dragon scale | silver goblet | jester’s bell | royal seal} other{emerald | gold nugget | cave pearl | flint arrowhead | glowing mushroom}}",
  "made.sideRoom":
    "{theme, select, museum{A storeroom} space{A hidden locker} garden{A hollow in the hedge} castle{A secret chamber} other{A narrow crevice}}",
  "made.sideText":
    "{theme, select, museum{Under a dust sheet is a crate that was never unpacked.} space{This place is on none of the ship’s plans.} garden{A magpie has been hiding things here.} castle{Behind the tapestry stands an old chest.} other{Something glints between the stones.}}",
  "made.goal":
    "{theme, select, museum{The front doors} space{The bridge} garden{The garden gate} castle{The drawbridge} other{Daylight}}",
  "made.goalText":
    "{theme, select, museum{The doors swing open, and you walk out under the stars.} space{You take the controls, and turn the ship for home.} garden{The gate creaks open onto the lane home.} castle{The chains rattle, the bridge comes down, and you are free.} other{You climb the last rocks, and feel the sun on your face.}}",
  "made.quest":
    "{theme, select, museum{The lost exhibits} space{The missing cargo} garden{The magpie’s hoard} castle{The royal treasure} other{The riches of the deep}}",
  "made.achievement":
    "{theme, select, museum{Night Curator} space{Star Salvager} garden{Green Fingers} castle{Keeper of the Keep} other{Deep Delver}}",
  "made.questText": "Look in the side rooms. You can win without them, but each hides a treasure.",
  "made.picture": "Picture",

  "maker.themeName":
    "{theme, select, museum{Museum} space{Spaceship} garden{Garden} castle{Castle} other{Cavern}}",
  "maker.role":
    "{role, select, question{Question} option{Option} answer{Answer key} correct{Right option} wrong{Wrong option} explanation{Explanation} hint{Hint} points{Points} picture{Picture} type{Kind of question} tolerance{Tolerance} other{Not used}}",
  "maker.orderName":
    "{order, select, any{<strong>Any order.</strong> Each gives a key to the last door.} other{<strong>As listed.</strong> Each bars the one way through.}}",
  "maker.at": "{unit, select, row{Row} other{Line}} {number, number}: {text}",
  "maker.title": "Make a maze from a quiz",
  "maker.invitation":
    "Have your questions in a spreadsheet, or in Moodle? Turn them into a game for your class.",
  "maker.paste": "Paste your questions",
  "maker.pasteHint":
    "Copy the cells from a spreadsheet, with one question and its answers on each row. GIFT and Aiken text work too.",
  "maker.file": "Or choose a file",
  "maker.fileHint":
    "Excel, CSV, a Kahoot, Blooket, Gimkit or Quizizz template, GIFT, Aiken or Moodle XML. Up to 1,000 questions and 20 MB.",
  "maker.read": "Read the questions",
  "maker.pasteOrChoose": "Paste your questions or choose a file, but not both.",
  "maker.failed": "This file could not be read. {reason}",
  "maker.untitled": "Quiz maze",
  "maker.expired": "This quiz is no longer here",
  "maker.expiredText":
    "A quiz waits for up to {hours, number} hours to be made into a maze. Paste it or upload it again.",
  "maker.columns": "How should this sheet be read?",
  "maker.columnsHint": "You can say what each column holds.",
  "maker.firstRows": "The first rows",
  "maker.column": "Column {name}",
  "maker.useColumns": "Use these columns",
  "maker.changeColumns": "Read the columns another way",
  "maker.startAgain": "Start with another quiz",
  "maker.check": "Check your questions",
  "maker.found":
    "{count, plural, =0{No question can be played.} one{# question can be played.} other{# questions can be played. Untick any that you do not want.}}",
  "maker.leftOut": "Left out: {count, number}",
  "maker.changed": "Worth a look",
  "maker.theme": "Theme",
  "maker.order": "Order of the questions",
  "maker.make": "Make the maze",
  "maker.noneTicked": "Tick at least one question.",
  "maker.ready": "“{title}” is ready",
  "maker.readyText": "Your class can play it now, at this address:",
  "maker.onlyHere":
    "That address works only on this computer. To let other devices in, start statemaze with <code>{option}</code>.",
  "maker.follow": "Follow your class",
  "maker.try": "Try it yourself",

  "questionForm.kind": "{kind, select, typed{Typed answer} pairs{Pairs} other{Options}}",
  "questionForm.edit": "Edit the questions",
  "questionForm.title": "The questions of {game}",
  "questionForm.none": "This game has no questions yet.",
  "questionForm.full": "There is no free place for another question. Add one in the game's text.",
  "questionForm.notMarkdown": "Questions can be edited only in a Markdown game that has no errors.",
  "questionForm.add": "Add a question",
  "questionForm.number": "Question {number, number}",
  "questionForm.change": "Change<hidden> question {number, number}</hidden>",
  "questionForm.move": "Move<hidden> question {number, number}</hidden>",
  "questionForm.remove": "Remove<hidden> question {number, number}</hidden>",
  "questionForm.position": "Position",
  "questionForm.removeText":
    "The question will go. Marks that it has already given stay as they are. Its place stays too, and reads as it did once the question was answered.",
  "questionForm.removeButton": "Remove the question",
  "questionForm.marked":
    "{count, plural, one{# seeker has} other{# seekers have}} already answered in the places that would change.",
  "questionForm.marksStay":
    "Marks stay with a place, so theirs would be shown under a different question, and they could meet the same question twice.",
  "questionForm.hasEntrants":
    "Pupils have entered an assignment of this game. Their marks stay with a place, so they would stand against the wrong question. Download the game and upload it under another name, and change that copy. Or delete the assignment first.",
  "questionForm.saveAnyway": "Save all the same",
  "questionForm.saved": "The question is saved.",
  "questionForm.moved": "The question is moved.",
  "questionForm.removed": "The question is removed.",
  "questionForm.conflict":
    "The game has changed since you opened this page, so nothing was saved. Check it, and try again.",
  "questionForm.breaksGame": "That would break the game, so nothing was saved. {reason}",
  "questionForm.cannotUpgrade":
    "This question needs format 2, which would change the meaning of the game's text near line {line, number}. Keep to options, answers and hints, or edit the text first.",
  "questionForm.kinds": "Kind of question",
  "questionForm.prompt": "Question",
  "questionForm.promptHint":
    "Put maths between dollar signs. A text that you change keeps its pictures, but not its bold or italics.",
  "questionForm.answers": "Right answers",
  "questionForm.answersHint": "One on each line. Any one of them will do.",
  "questionForm.within": "How far out a number may be",
  "questionForm.withinFact": "Within {within}",
  "questionForm.isExact": "Capitals and accents count",
  "questionForm.needsAll": "Every right option must be picked",
  "questionForm.shuffles": "Shuffle the options for each seeker",
  "questionForm.option": "Option {number, number}",
  "questionForm.right": "Right",
  "questionForm.feedback": "Feedback on option {number, number}",
  "questionForm.left": "Item {number, number}",
  "questionForm.match": "Match for item {number, number}",
  "questionForm.spare": "Spare {number, number} (matches nothing)",
  "questionForm.hint": "Hint {number, number}",
  "questionForm.explanation": "Explanation",
  "questionForm.explanationHint": "Shown after the right answer.",
  "questionForm.points": "Points",
  "questionForm.pointsHint": "Leave it empty for 1.",
  "questionForm.draws": "Each seeker's own numbers",
  "questionForm.drawsHint": "Write {draw} here, and {value} in the texts.",
  "questionForm.dropPictures":
    "{count, plural, one{Remove the picture} other{Remove the pictures}}",
  "questionForm.where": "Where it is asked",
  "questionForm.beforeGoal": "In a new room before the exit",
  "questionForm.sideRoom": "In a new side room, which seekers may miss",
  "questionForm.moreRows": "More rows",
  "questionForm.cancel": "Back without saving",

  "questionFault.noPrompt": "The question has no text.",
  "questionFault.points": "Points must be a number from 0 to {max, number}, such as 2 or 0.5.",
  "questionFault.noAnswer": "The question needs a right answer.",
  "questionFault.tooLong": "A text is over the limit of {max, number} characters.",
  "questionFault.within":
    "A tolerance must be a number that is not negative. It needs an answer that is a number, and no exact spelling.",
  "questionFault.tooFew": "There must be at least two to choose from.",
  "questionFault.tooMany": "There can be at most {max, number} options or pairs.",
  "questionFault.noRight": "No option is marked as right.",
  "questionFault.halfPair": "Each pair needs both of its sides.",
  "questionFault.blank": "An option has no words.",
  "questionFault.twice": "“{text}” is there twice.",
  "questionFault.draw": "Write a name, an equals sign and a range, such as n = 2..12.",

  "score.of": "{points, number}/{outOf, number}",
  "score.overridden": "{points, number}/{outOf, number} (set by hand)",

  "door.code": "Code from your teacher",
  "door.typeCode": "Type the code",
  "door.go": "Go",
  "door.wrongCode": "That code is not in use. Check it with your teacher.",
  "door.tooManyCodes": "Too many wrong codes",
  "door.name": "Your name",
  "door.nameHint": "The one that your teacher knows you by.",
  "door.enter": "Enter",
  "door.firstCounts":
    "Only your first answer to each question scores, and only if you take no hint first.",
  "door.closed": "This assignment is closed.",
  "door.seeMark": "If you took part, give your name to see your mark.",
  "door.full": "This assignment has no room for anyone else.",
  "door.removedTitle": "You are out of this assignment",
  "door.removed":
    "Your teacher has removed you from this assignment. Only they can let you back in.",
  "door.notOnList": "That name is not on the class list. Check its spelling, or ask your teacher.",
  "door.taken":
    "That name is in this class already. If it is yours, type your secret words or ask your teacher to let you in. If not, add a letter of your surname.",
  "door.ask": "Ask my teacher to let me in",
  "door.asked": "Waiting for your teacher",
  "door.askedText": "You have asked to come in as {name}. Show your teacher this number:",
  "door.refused": "You were not let in, or the request has lapsed.",
  "door.tryAgain": "Something changed while you were entering. Please try again.",
  "door.prove": "Type your secret words, or ask your teacher to let you in.",

  "team.numbered": "Team {number, number}",
  "team.hint": "Make up a name, and have your teammates type the same one.",
  "team.withRoom": "Make up a name, or type one of these: {teams}",
  "team.needsName": "Type the name of your team.",
  "team.full": "That team is full, with {size, number} players. Choose another.",
  "team.finished": "That team has finished already. Choose another.",
  "team.with": "with {names}",
  "team.movedFirst":
    "{name} was quicker, and {kind, select, answer{answered “{text}”} move{chose “{text}”} hint{took a hint} undo{stepped back} giveUp{gave the question up} other{started again}}. This is where your team is now.",

  "rules.minutes": "{minutes, plural, one{# minute} other{# minutes}}",
  "rules.closes": "Closes {time}",
  "rules.attempts":
    "{max, plural, one{One attempt} other{# attempts, and the {counts, select, best{best} last{last} other{first}} counts}}",
  "rules.teams": "Teams of up to {size, number}",
  "rules.listOnly": "Class list only",

  "attempt.label": "Your assignment",
  "attempt.left": "{time} left",
  "attempt.number": "Attempt {number, number} of {max, number}",
  "attempt.mark": "Your mark: {points, number} of {outOf, number}",
  "attempt.words": "Your secret words, for another device:",
  "attempt.lookAgain": "Refresh",
  "attempt.waiting": "You are in",
  "attempt.waitingText":
    "The game begins when your teacher presses Start. This page refreshes itself.",
  "attempt.paused": "Paused",
  "attempt.pausedText":
    "Your teacher has stopped the clock. You keep your place and your time, and this page refreshes itself.",
  "attempt.over": "This assignment has ended",
  "attempt.timeUp": "Time is up",
  "attempt.overText": "Everything that you did before the end counts.",
  "attempt.tooLate": "The clock had stopped, so that move was not made.",
  "attempt.retry": "This begins your next attempt, with a new score. The last one is kept.",
  "attempt.back":
    "You go back to the start, in the same attempt. The clock runs on, and your first answers still count.",
  "attempt.noMore": "You have no attempt left, so your mark stands.",

  "assignment.title": "{game}, for {group}",
  "assignment.new": "Set a game for a class",
  "assignment.fromQuiz": "Or <a>make one from your quiz</a> first.",
  "assignment.chooseGame": "Choose one of the games in the list.",
  "assignment.class": "Class",
  "assignment.classHint": "One of yours, or a new name. Pupils join it as they enter.",
  "assignment.options": "Time, attempts and teams",
  "assignment.minutes": "Time limit, in minutes",
  "assignment.teamSize": "Pupils in a team",
  "assignment.closes": "Closing time",
  "assignment.zone": "Your time zone",
  "assignment.counts": "The attempt that counts",
  "assignment.countsOption": "{counts, select, best{The best} last{The last} other{The first}}",
  "assignment.attemptsHint":
    "Left empty, there is one attempt, or {max, number} if the best or the last counts.",
  "assignment.waitingRoom": "Pupils wait until I press Start",
  "assignment.listOnly": "Only pupils on the class list may enter",
  "assignment.deal": "Deal the teams out at random when I press Start",
  "assignment.needsTeamSize": "To deal teams out, say how many pupils are in one.",
  "assignment.badTime": "Write the day and the time as in 2027-03-01 16:00.",
  "assignment.pastTime": "That time has passed already in {zone}.",
  "assignment.noSuchTime": "There is no such time, or the clocks change then. Choose another.",
  "assignment.create": "Get a code",
  "assignment.earlier": "Set so far",
  "assignment.none": "None yet.",
  "assignment.status":
    "{status, select, waiting{Waiting to start} running{Open} paused{Paused} other{Closed}}",
  "assignment.stage":
    "{stage, select, absent{not entered} waiting{waiting} running{playing} stuck{stuck} paused{paused} finished{finished} damaged{unreadable} other{out of time}}",
  "assignment.switch":
    "{action, select, start{Start} resume{Carry on} pause{Pause} other{End now}}",
  "assignment.goTo": "Go to <strong>{address}</strong> and type:",
  "assignment.qr": "QR code of the assignment’s link",
  "assignment.unreachable":
    "This address works only on this computer. To let pupils in, start the server with <code>{option}</code>.",
  "assignment.gameGone":
    "This game is no longer on the site, so nobody can play it. The marks are kept.",
  "assignment.isListed":
    "<a>This game</a> is in the public list too, so a pupil could try it first under another name.",
  "assignment.request":
    "Someone asks to come in as <strong>{name}</strong>. Their screen shows <strong>{check}</strong>.",
  "assignment.approve": "Let them in",
  "assignment.refuse": "Refuse",
  "assignment.approved": "They will be in within a few seconds.",
  "assignment.moreForAll": "More minutes for everyone",
  "assignment.moreForOne": "Extra minutes ({minutes, number} so far)",
  "assignment.extend": "Add",
  "assignment.extended": "The time has been added.",
  "assignment.projector": "Show on the projector",
  "assignment.entered":
    "{count, plural, =0{Nobody has entered yet} one{# pupil has entered} other{# pupils have entered}}",
  "assignment.removedList": "Removed:",
  "assignment.remove": "Remove from this assignment",
  "assignment.readmit": "Let back in",
  "assignment.delete": "Delete this assignment",
  "assignment.deleteText":
    "Its code stops working, and all its attempts and marks are deleted. The pupils stay in the class. This cannot be undone.",
  "assignment.deleted": "The assignment has been deleted.",
  "assignment.back": "Back to the assignment",
  "assignment.pupilPage": "Name, words and school ID",
  "assignment.noAttempt": "No attempt yet.",
  "assignment.attempt": "Attempt {number, number}: {points, number} of {outOf, number}",
  "assignment.isCounted": "This one counts",
  "assignment.override": "Set the mark by hand, out of {outOf, number}",
  "assignment.overrideHint": "Leave it empty for the mark that they earned.",
  "assignment.setMark": "Set the mark",
  "assignment.marked": "The mark has been set.",
  "assignment.acceptedInGame":
    "That answer now scores for all who gave it first, and the game accepts it too.",
  "assignment.acceptedHere":
    "That answer now scores for all who gave it first in this assignment. The game itself is unchanged.",
  "assignment.damaged":
    "The attempts of {names} cannot be read, so they give no mark. The server's log names the damaged record.",
  "assignment.cameAfter": "in the same browser as {name}",

  "projector.player": "Player {number, number}",
  "projector.nobody": "Waiting for the first player…",
  "projector.share": "{percent, number}% of the way",
  "projector.hideNames": "Hide the names",
  "projector.showNames": "Show the names",

  "chart.heading": "Progress over time",
  "chart.key":
    "Questions on average, by minutes and seconds into an attempt. The dashed line is those answered, and the solid line those that scored.",
  "chart.summary":
    "After {time}, an attempt had on average answered {answered, number} of {questions, number} questions, and scored on {scored, number}.",

  "class.label": "Class",
  "class.ofTeacher": "{name} ({teacher})",
  "class.yours": "{name} (yours)",
  "class.hint": "One of yours, or a new one, such as 7B.",
  "class.needed": "Type the name of a class.",
  "class.orColleagues": "Or a colleague's class",
  "class.twoChosen": "You typed one class and chose another. Clear one of them.",
  "class.deleteEmpty": "It has no pupils. Its assignments go with it. This cannot be undone.",

  "schoolId.label": "School ID",
  "schoolId.hint": "Optional. What your gradebook knows them by.",
  "schoolId.save": "Save the ID",
  "schoolId.saved": "Their school ID is saved.",
  "schoolId.column": "Column with school IDs",
  "schoolId.invalid": "A school ID is one line of at most {max, number} characters.",
  "schoolId.taken": "Another pupil in the class has that school ID.",

  "sharing.heading": "Sharing",
  "sharing.classText":
    "A colleague who shares this class can do all that its teacher can, except delete it or share it further.",
  "sharing.colleague": "Colleague",
  "sharing.begin": "Share",
  "sharing.end": "Stop sharing with {name}",
  "sharing.begun": "It is shared.",
  "sharing.ended": "That sharing has ended.",
  "sharing.gameText":
    "A colleague who shares this game can view it, assign it and copy it, but not change it.",

  "teachers.owner": "the owner",
  "teachers.none": "You are the only teacher so far.",
  "teachers.invite": "Invite a teacher",
  "teachers.inviteText":
    "A teacher sees only their own classes, pupils and games. You see everyone's.",
  "teachers.nameHint": "They will sign in with it. You need no e-mail address.",
  "teachers.makeLink": "Make their link",
  "teachers.nameTaken":
    "A teacher has that name already. To let them in again, give them a new link.",
  "teachers.linkFor": "The link for {name}",
  "teachers.linkText":
    "Copy it now, and give it to them alone. It lets them choose a password, once, within {days, number} days.",
  "teachers.linkIsLocal":
    "This link works only on this computer. To let other devices in, start statemaze with <code>{option}</code>.",
  "teachers.actions": "Actions",
  "teachers.active": "Active",
  "teachers.invited": "Link not used yet",
  "teachers.lapsed": "Link has lapsed",
  "teachers.leaving": "Removal not finished",
  "teachers.newLink": "New link<hidden> for {name}</hidden>",
  "teachers.remove": "Remove<hidden> {name}</hidden>",
  "teachers.confirmRemove": "Remove {name}?",
  "teachers.removeText":
    "They are signed out at once. Their classes, pupils, results and games are kept, and go to whomever you choose.",
  "teachers.heir": "Hand their classes and games to",
  "teachers.noHeir": "Choose someone who is staying.",
  "teachers.removeButton": "Yes, remove this teacher",
  "teachers.removed": "The teacher is removed, and their classes and games are handed on.",

  "invitation.title": "Choose your password",
  "invitation.text":
    "You are invited to teach here. You will sign in with the name <strong>{name}</strong> and this password.",
  "invitation.accept": "Save it and sign in",
  "invitation.gone": "This link no longer works",
  "invitation.goneText":
    "It has been used, has lapsed or was replaced. If you chose a password, sign in. If not, ask the site's owner for a new link.",

  "guest.play": "Play as a guest",
  "guest.playHint": "You can take a name later. Until then, your place is kept for a day.",
  "guest.playing": "Playing as a guest.",
  "guest.takeName": "Take a name and keep your place",
  "guest.leave": "Leave, and lose it",
  "guest.keepProgress": "All that you have done as a guest comes with you.",
  "guest.needsName":
    "A game for two needs a name. All that you have done as a guest comes with you.",
  "guest.nameTaken": "That name is taken. Choose another.",
  "guest.noRoom": "There is no room for more guests just now. Choose a name to play.",

  "code.title": "Behind the scenes",
  "code.intro":
    "This game is written in the State pattern. Here is the real code that you are playing.",
  "code.state": "The State that you are in",
  "code.stateText":
    "You stand in an object of the class <code>{name}</code>. It decides what your next move does.",
  "code.withheld": "The class of a State is withheld until you have been there.",
  "code.withheldCells":
    "A cell names its neighbours only by their squares on the map. Their classes would tell a room from a trap, so each is withheld until you have been there.",
  "code.move": "Your last move",
  "code.noMove": "Make a move in the game, then come back to follow it through the code.",
  "code.form":
    "Your browser sent a form with these fields. The token is a secret, and is withheld.",
  "code.context":
    "The Context checked the turn, and passed the move to the current State. It knows no game’s rules.",
  "code.decorator":
    "A Decorator adds quests to every State. It passed the move on to <code>{name}</code>.",
  "code.accepted":
    "A Decorator adds quests to every State. This move accepted a quest, so it went no further.",
  "code.inherited":
    "<code>{name}</code> looked for its neighbour, with methods that every cell inherits.",
  "code.returned": "<code>{call}</code> returned <code>{value}</code>.",
  "code.entered": "<code>{call}</code> made your new progress.",
  "code.trapped":
    "<code>{name}</code> is a trap. As you entered it, this method sent you on to the start.",
  "code.next":
    "The Context saved the new progress. The State that belongs to it is <code>{name}</code>.",
  "code.file": "What changed in your file",
  "code.fileText":
    "Your progress is saved as plain JSON. The move took out the lines with a minus, and put in those with a plus. The rest of the file is withheld.",
  "code.found": "The States that you have found",
  "code.leadsTo": "<code>{call}</code> leads to <code>{name}</code>",
  "code.leadsOn": "<code>{call}</code> leads somewhere new",

  "platforms.none":
    "No learning platform has been added. Add one, such as Moodle, to open games from its courses and send marks to its gradebook.",
  "platforms.add": "Add a platform",
  "platforms.makeLink": "Make a registration link",
  "platforms.linkText":
    "The platform’s administrator pastes this link where it asks for a tool’s address for dynamic registration. It works once, within {days, number} days.",
  "platforms.withdraw": "Withdraw the link",
  "platforms.isLocal":
    "This address works only on this computer. For a platform elsewhere, start the server with <code>{option}</code>.",
  "platforms.byHand": "Or type a platform’s details",
  "platforms.ours": "Give the platform these addresses. It then shows the details to type below.",
  "platforms.toolAddress":
    "{name, select, login {Login address} launch {Tool, redirection and deep linking address} other {Public key set}}",
  "platforms.field":
    "{name, select, issuer {Platform ID (issuer)} clientId {Client ID} deployments {Deployment IDs} keysUrl {Address of its public key set} tokenUrl {Address for access tokens} authUrl {Address for authentication requests} other {Address of its courses, if on another host}}",
  "platforms.needsAddress": "Type a whole web address, as the platform shows it.",
  "platforms.needsId": "Type the ID as the platform shows it.",
  "platforms.save": "Save the platform",
  "platforms.saved": "The platform has been saved.",
  "platforms.edit": "Change its details",
  "platforms.remove": "Remove the platform",
  "platforms.removeText":
    "Its links will stop working for good, and marks that have not been delivered will not be. Its teachers, classes and results stay on this site.",
  "platforms.removed": "The platform has been removed.",

  "register.done": "The platform has been added",
  "register.doneText": "Now reload the platform’s list of tools, and activate statemaze there.",
  "register.failed": "The platform has not been added",
  "register.gone":
    "This link has been used, or is out of date. Ask this site’s owner for a new one.",

  "failure.noColumn":
    "The link has no column in the gradebook. Let it accept grades, and then open it again.",
  "failure.noAccount": "This pupil did not come from the platform.",
  "failure.address": "The platform named an address that is not its own, so it was not called.",
  "failure.unreachable": "The platform could not be reached.",
  "failure.timeout": "The platform did not answer in time.",
  "failure.token":
    "The platform refused access, with status {status}. It may be unable to fetch this site’s key.",
  "failure.refused": "The platform refused, with status {status}.",
  "failure.garbled": "The platform’s answer was too long, or could not be read.",

  "launch.refused": "This could not be opened",
  "launch.again": "To try again, go back to the course and open the link there.",
  "launch.unknownPlatform": "This site’s owner has not added that learning platform.",
  "launch.state":
    "The sign-in did not begin in this browser, or is out of date, or the browser refuses cookies.",
  "launch.signature": "The message does not have the platform’s signature.",
  "launch.noKeys": "The platform’s keys could not be fetched.",
  "launch.expired":
    "The platform’s message has expired. If this keeps happening, one of the two servers has the wrong time.",
  "launch.claim": "In the platform’s message, <code>{claim}</code> is wrong or missing.",
  "launch.deployment":
    "This site’s owner has not added the platform’s deployment <code>{id}</code>.",
  "launch.reused": "This sign-in has been used already.",
  "launch.role": "Only a course’s pupils can play, and only its teachers can choose a game.",
  "launch.noGame": "This link has no game yet. Ask your teacher to open it and choose one.",
  "launch.fromCourse": "This assignment opens only from its link in your learning platform.",
  "launch.openTab": "Open in a new tab",
  "launch.noCookies": "The game needs cookies, and this browser allows none here.",

  "unnamed.teacher": "Teacher",
  "unnamed.pupil": "Pupil",
  "unnamed.course": "Course",

  "link.choose": "Choose a game for {group}",
  "link.gone": "This page is out of date",
  "link.readyText": "The assignment is ready. Add it to your course, and then save it there.",
  "link.add": "Add to the course",
  "link.entrance": "Pupils open this from its link in your course.",
  "link.comeBack": "Come back through the link in your course.",
  "link.create": "Set the assignment",

  "gradebook.title": "The course’s gradebook",
  "gradebook.delivered": "Marks delivered: {count, number}",
  "gradebook.waiting": "Not delivered yet: {count, number}",
  "gradebook.sending": "On the way.",
  "gradebook.resend": "Try again now",
  "gradebook.hint":
    "A mark is sent when an attempt is over, or when you end the assignment. One that fails is tried again.",
} as const;
