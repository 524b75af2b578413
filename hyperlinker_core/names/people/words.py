"""The words that mark a text as a person's name. All are folded, and without full stops."""

TITLES_BEFORE = frozenset(
    """
    akad akademik arch bc bca dipl doc dott dr drs hab ing inz judr lek mddr mga mgr mr mrs ms msc
    mudr mvdr paeddr pharmdr phdr phmr prof rev sc rndr rsdr sir dame thdr thlic mag assoc asst
    professor doctor
    """.split()
)
TITLES_WITHOUT_STOP = frozenset("dr mr mrs ms prof professor sir".split())
TITLES_AFTER = frozenset(
    "ba bsc csc dis dphil drsc dsc esq frs llm ma mba md mpa mph msc phd thd artd".split()
)
# Unlike a degree, these tell two people apart.
GENERATIONS = frozenset("jr sr jun sen ml st ii iii iv".split())
# They stand before a surname without being part of the name, or someone's given name.
FORMS_OF_ADDRESS = frozenset(
    """
    miss madam lord lady president senator judge dean pan pana panu panem pani slecna profesor
    profesora profesorka docent doktor gospodin gospodja herr frau monsieur madame
    """.split()
)
PARTICLES = frozenset(
    "af al bin da das de del della den der di do dos du el ibn la le ten ter van von zu".split()
)

# Enough to tell `Petr Ptáček` from `Píše Ptáček`, and a person from a title. A name that is
# missing here is still linked, in fewer forms. Names that are everyday words are left out.
GIVEN_NAMES = frozenset(
    """
    aaron abigail ada adam adela adrian agata agnieszka ahmed alan albert alberto ales alena
    aleksandar aleksander aleksandra alex alexander alexandr alexandra alfred ali alice alicja
    alison alois alzbeta amanda amy ana andre andrea andreas andrej andrew andrzej andy aneta
    angela anita ann anna anne anthony anton antonin antonio arnost arthur artur ashley barbara
    barbora barry bartosz beata bedrich ben benedikt benjamin bernard beth betty biljana blanka bob
    bogdan bohumil bohuslav bojan bojana boris bozena brad brandon branislav branko brenda brett
    brian bruce bruno bryan carl carlos carol caroline catherine charles charlie charlotte chris
    christian christina christine christopher claire clara claude claudia colin craig cynthia cyril
    dagmar dalibor dan dana daniel daniela danijela dariusz darko dave david deborah dejan denis
    denisa dennis derek diana diane djordje dominik dominika donald donna dorota dorothy doug
    douglas dragan dragana dusan edgar edita edmund edsger eduard edward elena eliska elizabeth
    ellen elzbieta emil emily emma eric erica erik erin ethan eugene eva evzen ewa felix fernando
    filip fiona francesco francis francois frantisek frantiska fred frederick friedrich gabriel
    gabriela gary geoffrey georg george gerald giovanni goran gordana gordon graham greg gregory
    grzegorz guido gustav hana hannah hans harold harry heather heinrich helen helena henri henry
    herbert howard hugo hynek ian igor ilona irena irene isaac isabel iva ivan ivana iveta ivo
    jacek jacob jacques jakub james jan jana jane janet janusz jared jarmila jaromir jaroslav
    jaroslava jason javier jean jeff jeffrey jelena jennifer jenny jeremy jerry jerzy jesse jessica
    jim jindrich jiri jirina jitka joan joanna joe joel johann johannes john jon jonas jonathan
    jorge jose josef joseph josh joshua jovan jovana jozef juan judith julia julian julie juraj
    justin kamil kamila karel karen karl karol karolina katarina katarzyna kate katerina katherine
    kathleen kathryn katie keith kelly ken kenneth kevin kim klara klaus kristina kristyna krystof
    krzysztof kurt kyle ladislav larry lars laura lauren lawrence lenka leo leon leonard leonhard
    leos leslie libor libuse linda linus lisa ljiljana lori louis louise lubomir lubos luca lucas
    lucia lucie lucy ludek ludmila ludvik ludwig luis luka lukas lukasz luke maciej magda magdalena
    maja malgorzata manuel marc marcel marcela marcin marco marcus marek margaret maria marian
    marie marija marina mario mariusz marketa marko markus marta martha martin martina mary matej
    mateusz matt matthew matthias matyas megan melissa michael michaela michal michel michelle
    miguel mike mikulas milada milan milena milica milos miloslav miodrag mirjana miroslav
    miroslava mohamed mohammed monica monika nancy natalia natalie natasa nathan neil nemanja nenad
    nicholas nick nicolas nicole nikola nina noah oldrich olga oliver olivia ondrej oscar otakar
    otto pablo pamela patricia patrick patrik paul paula pavel pavla pavlina pawel pedro petar
    peter petr petra phil philip philippe pierre piotr predrag premysl rachel radek radim radka
    radoslav radovan rafael rafal ralph randy raymond rebecca renata rene ricardo richard rick
    robert roberto robin roger roland roman romana ron ronald rostislav roy rudolf russell ruth
    ruzena ryan sam samantha samuel sandra sanja sara sarah sarka sasa scott sean sebastian sergei
    sharon silvia simon simona slobodan snezana sofia sona sophia sophie srdjan stanislav
    stanislaw stefan stepan stepanka stephanie stephen steve steven stuart susan svetlana sylvia
    tadeas tadeusz tamara tatiana ted teresa tereza terry theodore thomas tim timothy tina tobias
    todd tom tomas tomasz tomislav tony tracy travis tyler vaclav vendula vera veronika vesna
    victor viktor vilem vincent vit vitezslav vladimir vladislav vlasta vlastimil vojtech vuk
    walter wayne wendy werner wilhelm william witold wojciech wolfgang zbigniew zbynek zdena zdenek
    zdenka zeljko zofia zoran zorica zuzana
    """.split()
)
# These are left out above, and still make a surname someone else's at the start of a sentence.
EVERYDAY_GIVEN_NAMES = frozenset(
    "april bill dawn drew faith frank grace grant guy hope jack june mark may rob rose will".split()
)
# At the start of a sentence these are more often the word, however a site writes them elsewhere.
EVERYDAY_SURNAMES = frozenset(
    """
    baker ball banks bell best bird bishop black brown bush case cook cross field fisher fox frost
    gates gold gray green grey hall hill hope house hunt hunter jobs king knight lane law little
    long love low marsh mason moon park price reed rice rich rose sharp short small snow stone
    strong swift wall ward waters wells west white wild winter wise wolf wood young
    bily cech cerny dlouhy dobry holub hora hruby jelen kocka kohout kos kral kratky kriz liska maly
    mlady moudry mraz nemec novy pokorny polak rus ruzicka ryba sedlak skala slovak stary stastny
    svoboda tichy vesely vlk vrabec vrana zeleny zima
    bila cerna dlouha dobra hruba kratka mala mlada nova pokorna stara ticha vesela zelena
    bialy czarny krol lis maj mazur mroz sowa wilk wojt wrobel zajac
    """.split()
)
