#include "stories.h"

#include "translations.h"

#include <stdio.h>
#include <string.h>

enum { SENTENCES = 3 };

/* In the order of the languages, and of the kinds. */
// clang-format off
static const char *const sentences[MM_LANGUAGES][MM_STORY_KINDS][SENTENCES] = {
    { /* en */
        {"{start} wants to play with {finish}. Show the way!",
         "{finish} is waiting. Show {start} the way!",
         "{start} has come to visit. Which way to {finish}?"},
        {"{start} is hungry! Find the way to {finish}.",
         "Snack time! Help {start} reach {finish}.",
         "Yum! {start} wants {finish}. Lead the way!"},
        {"{start} is lost! Find the way to {finish}.",
         "Off we go! Take {start} to {finish}.",
         "How can {start} get to {finish}?"},
        {"{start} is looking for {finish}. Can you help?",
         "{start} can see {finish}. Show the way!",
         "Help {start} find {finish}."},
    },
    { /* de */
        {"{start} möchte mit {finish} spielen. Zeige den Weg!",
         "Wo versteckt sich {finish}? Hilf {start} beim Suchen.",
         "{finish} feiert ein Fest. Führe {start} dorthin!"},
        {"{start} hat Hunger! Finde den Weg zu {finish}.",
         "Essenszeit! Bringe {start} zu {finish}.",
         "Lecker! {start} riecht {finish}. Wo geht es lang?"},
        {"{start} hat sich verirrt! Finde den Weg zu {finish}.",
         "Los geht’s! Bringe {start} zu {finish}.",
         "Wie kommt {start} zu {finish}?"},
        {"{start} sucht {finish}. Hilfst du mit?",
         "Schatzsuche! Führe {start} zu {finish}.",
         "Hilf {start}, {finish} zu finden."},
    },
    { /* es */
        {"{start} quiere jugar con {finish}. ¡Muestra el camino!",
         "¿Dónde se esconde {finish}? Ayuda a {start} a buscar.",
         "{finish} da una fiesta. ¡Lleva a {start} hasta allí!"},
        {"¡{start} tiene hambre! Encuentra el camino hasta {finish}.",
         "¡A merendar! Lleva a {start} hasta {finish}.",
         "¡Ñam! {start} huele {finish}. ¿Por dónde se va?"},
        {"¡{start} se ha perdido! Encuentra el camino hasta {finish}.",
         "¡En marcha! Lleva a {start} hasta {finish}.",
         "¿Cómo puede llegar {start} hasta {finish}?"},
        {"{start} busca {finish}. ¿Le ayudas?",
         "¡A por el tesoro! Guía a {start} hasta {finish}.",
         "Ayuda a {start} a encontrar {finish}."},
    },
    { /* fr */
        {"{start} veut jouer avec {finish}. Montre le chemin\u00a0!",
         "Où se cache {finish}\u00a0? Aide {start} à chercher.",
         "{finish} fait une fête. Conduis-y {start}\u00a0!"},
        {"{start} a faim\u00a0! Trouve le chemin vers {finish}.",
         "C’est l’heure du goûter\u00a0! Mène {start} vers {finish}.",
         "Miam\u00a0! {start} sent {finish}. Par où passer\u00a0?"},
        {"{start} a perdu son chemin\u00a0! Va jusqu’à {finish}.",
         "En route\u00a0! Conduis {start} vers {finish}.",
         "Trouve le chemin de {start} jusqu’à {finish}."},
        {"{start} cherche {finish}. Peux-tu l’aider\u00a0?",
         "Chasse au trésor\u00a0! Guide {start} vers {finish}.",
         "Aide {start} à trouver {finish}."},
    },
    { /* it */
        {"{start} vuole giocare con {finish}. Mostra la strada!",
         "Dove si nasconde {finish}? Aiuta {start} a cercare.",
         "{finish} dà una festa. Accompagna {start} fin lì!"},
        {"{start} ha fame! Trova la strada per {finish}.",
         "È ora di merenda! Porta {start} fino a {finish}.",
         "Gnam! {start} sente il profumo di {finish}. Da che parte si va?"},
        {"{start} ha perso la strada! Arriva fino a {finish}.",
         "Si parte! Porta {start} fino a {finish}.",
         "Come può {start} arrivare a {finish}?"},
        {"{start} cerca {finish}. Vuoi dare una mano?",
         "Caccia al tesoro! Guida {start} fino a {finish}.",
         "Aiuta {start} a trovare {finish}."},
    },
    { /* pt */
        {"{start} quer brincar com {finish}. Mostre o caminho!",
         "Onde se esconde {finish}? Ajude {start} a procurar.",
         "{finish} vai dar uma festa. Leve {start} até lá!"},
        {"{start} está com fome! Encontre o caminho até {finish}.",
         "Hora do lanche! Leve {start} até {finish}.",
         "Hum! {start} sente o cheiro de {finish}. Por onde ir?"},
        {"{start} perdeu o caminho! Chegue até {finish}.",
         "Vamos lá! Leve {start} até {finish}.",
         "Como {start} pode chegar até {finish}?"},
        {"{start} procura {finish}. Pode ajudar?",
         "Caça ao tesouro! Guie {start} até {finish}.",
         "Ajude {start} a encontrar {finish}."},
    },
    { /* nl */
        {"{start} wil spelen met {finish}. Wijs de weg!",
         "Waar verstopt {finish} zich? Help {start} zoeken.",
         "{finish} geeft een feestje. Breng {start} erheen!"},
        {"{start} heeft honger! Zoek de weg naar {finish}.",
         "Tijd voor iets lekkers! Breng {start} naar {finish}.",
         "Mmm! {start} ruikt {finish}. Welke kant op?"},
        {"{start} is verdwaald! Zoek de weg naar {finish}.",
         "Daar gaan we! Breng {start} naar {finish}.",
         "Hoe komt {start} bij {finish}?"},
        {"{start} zoekt {finish}. Help je mee?",
         "Schatzoeken! Leid {start} naar {finish}.",
         "Help {start} om {finish} te vinden."},
    },
    { /* pl */
        {"{start} chce się bawić z {finish}. Pokaż drogę!",
         "Gdzie chowa się {finish}? Pomóż {start} szukać.",
         "{finish} urządza przyjęcie. Zaprowadź tam {start}!"},
        {"{start} chce jeść! Znajdź drogę do {finish}.",
         "Czas na przekąskę! Zaprowadź {start} do {finish}.",
         "Mniam! {start} czuje zapach {finish}. Którędy iść?"},
        {"{start} nie zna drogi! Znajdź drogę do {finish}.",
         "W drogę! Zaprowadź {start} do {finish}.",
         "Jak {start} może dotrzeć do {finish}?"},
        {"{start} szuka {finish}. Pomożesz?",
         "Szukamy skarbu! Poprowadź {start} do {finish}.",
         "Pomóż {start} znaleźć {finish}."},
    },
    { /* ru */
        {"{start} хочет поиграть с {finish}. Покажи дорогу!",
         "Где прячется {finish}? Помоги {start} поискать.",
         "У {finish} праздник. Проводи туда {start}!"},
        {"{start} хочет есть! Найди дорогу к {finish}.",
         "Пора перекусить! Проводи {start} к {finish}.",
         "Ням! {start} чует {finish}. Куда идти?"},
        {"{start} не знает дороги! Найди путь к {finish}.",
         "В путь! Проводи {start} к {finish}.",
         "Как {start} добраться до {finish}?"},
        {"{start} ищет {finish}. Поможешь?",
         "Ищем клад! Веди {start} к {finish}.",
         "Помоги {start} найти {finish}."},
    },
    { /* ja */
        {"{start}は{finish}とあそびたいよ。みちをおしえてね！",
         "{finish}はどこかな？{start}といっしょにさがそう。",
         "{finish}のパーティーに{start}をつれていこう！"},
        {"{start}はおなかがぺこぺこ。{finish}までいこう！",
         "おやつのじかん！{start}を{finish}までつれていこう。",
         "いいにおい！{start}は{finish}をみつけられるかな？"},
        {"{start}がまいごになったよ。{finish}までいこう！",
         "しゅっぱつ！{start}を{finish}までつれていこう。",
         "{start}はどうやって{finish}までいくのかな？"},
        {"{start}は{finish}をさがしているよ。てつだってね！",
         "たからさがし！{start}を{finish}までつれていこう。",
         "{start}といっしょに{finish}をみつけよう。"},
    },
    { /* zh */
        {"{start}想和{finish}一起玩。快来带路吧！",
         "{finish}藏在哪里？帮{start}找一找。",
         "{finish}要开派对。带{start}去参加吧！"},
        {"{start}饿了！找到通往{finish}的路。",
         "点心时间到！带{start}去找{finish}。",
         "真香！{start}闻到了{finish}。该往哪边走？"},
        {"{start}迷路了！找到通往{finish}的路。",
         "出发啦！把{start}送到{finish}。",
         "{start}怎样才能到达{finish}？"},
        {"{start}在找{finish}。你能帮忙吗？",
         "寻宝啦！带{start}找到{finish}。",
         "帮{start}找到{finish}。"},
    },
    { /* ar */
        {"حان وقت اللعب! أوصل {start} إلى {finish}.",
         "أين مخبأ {finish}؟ ساعد {start} في البحث.",
         "هناك حفلة عند {finish}. خذ {start} إليها!"},
        {"حان وقت الطعام! أوصل {start} إلى {finish}.",
         "وجبة خفيفة! ساعد {start} في الوصول إلى {finish}.",
         "ما أطيب رائحة {finish}! دلّ {start} على الطريق."},
        {"ضاع الطريق! أرشد {start} إلى {finish}.",
         "هيا بنا! خذ {start} إلى {finish}.",
         "ما طريق {start} إلى {finish}؟"},
        {"هل تساعد {start} في البحث عن {finish}؟",
         "لنبحث عن الكنز! أرشد {start} إلى {finish}.",
         "ساعد {start} في العثور على {finish}."},
    },
    { /* hi */
        {"{start} को {finish} के साथ खेलना है। रास्ता दिखाओ!",
         "{finish} को ढूँढने में {start} की मदद करो।",
         "{finish} के घर दावत है। {start} को वहाँ ले चलो!"},
        {"{start} को भूख लगी है! {finish} तक रास्ता खोजो।",
         "नाश्ते का समय! {start} को {finish} तक पहुँचाओ।",
         "वाह! {start} को {finish} की खुशबू आई। किधर जाएँ?"},
        {"{start} को रास्ता नहीं मिल रहा! {finish} तक पहुँचाओ।",
         "चलो चलें! {start} को {finish} तक ले चलो।",
         "{start} को {finish} तक कैसे पहुँचाएँ?"},
        {"{start} को {finish} की तलाश है। मदद करोगे?",
         "खज़ाने की खोज! {start} को {finish} तक ले चलो।",
         "{finish} खोजने में {start} की मदद करो।"},
    },
};
/* Most books are in English, and a long one would soon have told those. */
static const char *const more_in_english[MM_STORY_KINDS][2 * SENTENCES] = {
    {"Which way now? Take {start} to {finish}.",
     "Ready or not! Help {start} find {finish}.",
     "{start} has a joke to tell {finish}. Hurry!",
     "{finish} needs a hug. Send {start}!",
     "Knock, knock! Take {start} to see {finish}.",
     "It is time for a game. Bring {start} to {finish}."},
    {"Something smells good! Take {start} to {finish}.",
     "{start} has spotted {finish}. Show the way!",
     "Time for a treat! Lead {start} to {finish}.",
     "{start} has earned a treat. Head for {finish}!",
     "Quick! Get {start} to {finish}.",
     "That looks tasty! Lead {start} to {finish}."},
    {"{start} has never seen {finish}. Lead the way!",
     "It is getting late. Help {start} hurry to {finish}.",
     "Everyone is meeting at {finish}. Bring {start}!",
     "{start} is exploring. Next stop, {finish}!",
     "Time for an adventure! Take {start} to {finish}.",
     "Not far now! Guide {start} to {finish}."},
    {"{start} has lost {finish}. Oh dear! Can you help?",
     "The search is on! Lead {start} to {finish}.",
     "What is that over there? Take {start} to {finish}.",
     "{start} has looked everywhere for {finish}. Show the way!",
     "There it is! Get {start} to {finish}.",
     "Follow the trail! Bring {start} to {finish}."},
};
// clang-format on

static const char *const races[] = {"Ready, set, go! The race is on.",
                                    "Two of these three are about to get lost!",
                                    "Make a guess first, and then check it.",
                                    "“This way!” they all cry. Who is right?",
                                    "Pick your winner, and then try each path.",
                                    "Who will be the champion today?",
                                    "Oh no! Someone has mixed up the paths.",
                                    "All three set off at once.",
                                    "Three friends set out on three paths.",
                                    "Which one will you cheer for?",
                                    "Who will get there? Let’s find out!",
                                    "One, two, three, and off they go!",
                                    "The whistle blows. Away they rush!",
                                    "There is a prize for the one who gets through.",
                                    "They cannot all be right!",
                                    "Which way is best? They cannot agree.",
                                    "Look hard before you choose!",
                                    "It is anybody’s race today.",
                                    "Each one has picked a different path.",
                                    "Here comes the big race!",
                                    "Who has chosen the lucky path?",
                                    "They all want to be first.",
                                    "Three friends, but only one winner!",
                                    "Three set out, but who will get there?"};

const char *mm_story_of_race(uint32_t choice)
{
    return races[choice % MM_COUNT(races)];
}

bool mm_is_story_of_race(const char *story)
{
    bool is = false;
    for (size_t i = 0; i < MM_COUNT(races); i++)
        is |= strcmp(story, races[i]) == 0;
    return is;
}

const char *mm_story_of_secret(uint32_t choice)
{
    static const char *const secrets[] = {
        "Shh! Something is hiding in this maze.", "Here is a surprise for you.",
        "Your pencil can draw a secret picture.", "This maze keeps a secret!",
        "What shape will the trail make?",        "Get your crayons ready for a magic maze!",
        "Someone has hidden a picture here.",     "Peekaboo! What is in here?"};
    return secrets[choice % MM_COUNT(secrets)];
}

const char *mm_plain_story(unsigned language, uint64_t choice)
{
    return sentences[language][choice % 2 ? MM_SEEKS_PLACE : MM_SEEKS_THING]
                    [choice / 2 % SENTENCES];
}

static const char *sentence_for(mm_story story)
{
    const uint32_t choice = story.choice % (story.language == 0 ? 3 * SENTENCES : SENTENCES);
    if (mm_has_own_story(story))
        return story.own;
    return choice < SENTENCES ? sentences[story.language][story.kind][choice]
                              : more_in_english[story.kind][choice - SENTENCES];
}

size_t mm_brief_length(const char *name)
{
    const char *title = strstr(name, " the ");
    return title ? (size_t)(title - name) : strlen(name);
}

/* A hero who is called to is not "the" anything: "Hurry, Rory!" or "Hurry, kitten!" */
static size_t put_name(char *room, size_t size, const char *name, bool opens, bool is_called,
                       bool is_brief)
{
    name += is_called && strncmp(name, "the ", strlen("the ")) == 0 ? strlen("the ") : 0;
    const int length =
        snprintf(room, size, "%.*s",
                 (int)(is_called || is_brief ? mm_brief_length(name) : strlen(name)), name);
    if (opens && *room >= 'a' && *room <= 'z')
        *room = (char)(*room - 'a' + 'A');
    return (size_t)length;
}

void mm_tell_story(char *room, size_t size, mm_story story)
{
    static const char *const fields[] = {"{start}", "{finish}"};
    const char *sentence = sentence_for(story);
    size_t used = 0;
    for (const char *next = sentence; *next && *next != MM_NEXT_STORY && used + 1 < size;) {
        const size_t end = strncmp(next, fields[1], strlen(fields[1])) == 0;
        const char *name = story.names[end];
        if (story.language != 0 || strncmp(next, fields[end], strlen(fields[end])) != 0 || !*name ||
            used + strlen(name) >= size) {
            room[used++] = *next++;
            continue;
        }
        const bool opens = next < sentence + 2 || strchr("!?.", next[-2]);
        const bool follows_comma = !opens && next[-2] == ',';
        next += strlen(fields[end]);
        used += put_name(room + used, size - used, name, opens,
                         end == 0 && follows_comma && strspn(next, "!?.") > 0, story.is_brief);
    }
    while (used > 0 && room[used - 1] == ' ')
        used--;
    room[used] = '\0';
}
