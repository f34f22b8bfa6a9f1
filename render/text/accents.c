#include "accents.h"

#include "task.h"
#include "text.h"

/* For each combining mark, pairs of a letter without and with it. */
static const struct {
    uint32_t mark;
    const char *pairs;
} accents[] = {
    {0x300, "AÀEÈIÌOÒUÙaàeèiìoòuùЕЀИЍеѐиѝÂẦâầĂẰăằÊỀêềÔỒôồƠỜơờƯỪưừYỲyỳ"},
    {0x301, "AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzźΑΆΕΈΗΉΙΊΟΌΥΎΩΏϊΐαάεέηήιί"
            "ϋΰοόυύωώГЃКЌгѓкќÂẤâấĂẮăắÊẾêếÔỐôốƠỚơớƯỨưứ"},
    {0x302, "AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷẠẬạậẸỆẹệỌỘọộ"},
    {0x303, "AÃNÑOÕaãnñoõIĨiĩUŨuũÂẪâẫĂẴăẵEẼeẽÊỄêễÔỖôỗƠỠơỡƯỮưữYỸyỹ"},
    {0x304, "AĀaāEĒeēIĪiīOŌoōUŪuū"},
    {0x306, "AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭУЎИЙийуўẠẶạặ"},
    {0x307, "CĊcċEĖeėGĠgġIİZŻzż"},
    {0x308, "AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸΙΪΥΫιϊυϋЕЁІЇеёії"},
    {0x309, "AẢaảÂẨâẩĂẲăẳEẺeẻÊỂêểIỈiỉOỎoỏÔỔôổƠỞơởUỦuủƯỬưửYỶyỷ"},
    {0x30a, "AÅaåUŮuů"},
    {0x30b, "OŐoőUŰuű"},
    {0x30c, "CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzžHȞhȟ"},
    {0x31b, "OƠoơUƯuư"},
    {0x323, "AẠaạEẸeẹIỊiịOỌoọƠỢơợUỤuụƯỰưựYỴyỵ"},
    {0x326, "SȘsșTȚtț"},
    {0x327, "CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ"},
    {0x328, "AĄaąEĘeęIĮiįUŲuų"},
};

/* 0 if there is no such letter. */
static uint32_t compose(uint32_t letter, uint32_t mark)
{
    for (size_t i = 0; i < MM_COUNT(accents); i++) {
        for (const char *pair = accents[i].pairs; accents[i].mark == mark && *pair;) {
            const uint32_t plain = mm_utf8_next(&pair);
            const uint32_t accented = mm_utf8_next(&pair);
            if (plain == letter)
                return accented;
        }
    }
    return 0;
}

uint32_t mm_next_composed(const char **text)
{
    uint32_t letter = mm_utf8_next(text);
    while ((unsigned char)**text >= 0x80) {
        const char *after = *text;
        const uint32_t accented = compose(letter, mm_utf8_next(&after));
        if (!accented)
            break;
        letter = accented;
        *text = after;
    }
    return letter;
}
