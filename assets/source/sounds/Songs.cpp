#include "assets/source/sounds/Songs.h"

namespace sprout::sounds {
namespace {

const Line openingCrash{"crash", "x | . | . | . | . | . | . | ."};

/// Three bars of `groove`, then `fill`.
QString turn(const QString& groove, const QString& fill)
{
    return (groove + u'|').repeated(3) + fill;
}

/// F major, a relaxed swing: a stroll down the garden path.
Score menuScore()
{
    const QString tune = "C5 - A4 C5 F5 - E5 F5 | E5 - C5 - A4 - . . | D5 - Bb4 D5 F5 - G5 F5 | E5 - - D5 C5 - . . |"
                         "C5 - A4 C5 F5 - G5 A5 | A5 - F5 - D5 - E5 F5 | G5 - D5 F5 E5 - C5 E5 | F5 - - - . . . .";
    const QString answer = "D5 - - F5 Bb5 - A5 G5 | G5 - - E5 C5 - . . | C5 - - E5 A5 - G5 E5 | F5 - E5 F5 D5 - . . |"
                           "Bb4 - D5 - G5 - F5 D5 | C5 - E5 - A5 - G5 E5 | F5 - - D5 F5 - G5 A5 | G5 - - - - - . .";
    const Section verse{"F Am Bb C F Dm Gm7,C F",
                        {{"piano", ". . c . . c? . ."},
                         {"bass", "r - - . f - . r? | r - - . f - t ."},
                         {"kick", "x . . . x . . x?"},
                         {"block", turn(". x . x", ". . x . . x? x x?")},
                         {"shaker", "x x? x x? x x? x x?"}}};
    const Section chorus{"Bb C Am Dm Gm Am Bb C7",
                         {{"flute", answer},
                          {"strings", "c"},
                          {"piano", "1 2 3 4 - 3 2 -"},
                          {"bass", "r t f t"},
                          {"kick", "x . . x? x . . ."},
                          {"snare", turn(". x . x", ". . x . . x? x x?")},
                          {"shaker", "x x? x x? x x? x x?"}}};
    const Section rest{
        "Dm7 BbM7 Gm7 Csus,C7",
        {{"marimba", "A5 . F5 . D5 E5 F5 . | . . D5 F5 A5 . . . | Bb5 . G5 . D5 F5 G5 . | F5 . . G5 E5 . . ."},
         {"strings", "c"},
         {"bass", "r - - f"},
         {"shaker", ". x . x"}}};
    return {"menu",
            108,
            4,
            0.13,
            {{"marimba", -17, -0.15, 0.22},
             {"flute", -21, 0.15, 0.22},
             {"piano", -28, 0.4, 0, "G3"},
             {"strings", -33, -0.4, 0, "A3"},
             {"bass", -20, 0, 0, "Bb1"},
             {"kick", -23},
             {"snare", -30, 0.1},
             {"block", -34, -0.4},
             {"shaker", -37, 0.5}},
            {with(verse, {{"marimba", tune}}), with(verse, {{"flute", tune}, {"marimba", ". 1? 2? . 3? . 2? ."}}),
             chorus, with(verse, {{"flute", tune}, {"strings", "c"}, {"snare", ". x? . x?"}}), rest}};
}

/// G major, quick and sunny.
Score meadowScore()
{
    const QString tune = "G4 - B4 D5 - G5 - D5 | F#5 - - E5 D5 - A4 - | G4 - B4 E5 - G5 - E5 | G5 - - E5 C5 - D5 E5 |"
                         "D5 - B4 D5 - G5 - A5 | A5 - - F#5 D5 - E5 F#5 | G5 - E5 G5 A5 - F#5 A5 | G5 - - - . . . .";
    const QString lift = "E5 - - - G5 - C6 - | A5 - - - F#5 - D5 - | D5 - - - F#5 - B5 - | G5 - - F#5 E5 - . . |"
                         "C5 - E5 A5 - G5 E5 - | D5 - F#5 B5 - A5 F#5 - | E5 - G5 C6 - B5 G5 - | A5 - - - - - . .";
    const QString skip =
        "E5 . E5 G5 . E5 B4 . | C5 . E5 G5 . E5 . . | E5 . E5 G5 . A5 B5 . | C6 . B5 G5 . E5 . . |"
        "Eb5 . G5 Bb5 . G5 Eb5 . | F5 . A5 C6 . A5 F5 . | G5 . A5 . D6 . A5 G5 | F#5 . D5 . A4 . F#4 .";
    const std::vector<Line> band{{"harp", ". c . c? . c c? ."},
                                 {"bass", "r . r o . r f r"},
                                 {"kick", "x . . x x . . ."},
                                 {"snare", turn(". x . x", ". . . . x . . . . . x? x? x . x x?")},
                                 {"hat", "x? x x? x x? x x? x"}};
    const Section verse = with({"G D Em C G D C,D G", band}, {{"reed", tune}});
    const Section chorus =
        with({"C D Bm Em Am Bm C D", band},
             {{"reed", lift}, {"strings", "c"}, {"harp", "1 2 3 4 5 4 3 2"}, {"kick", "x x x x"}, openingCrash});
    const Section bridge =
        with({"Em C Em C Eb F Dsus D", band},
             {{"marimba", skip}, {"bass", "r - - r - - f -"}, {"snare", turn(". . x .", ". . x? . x x? x x")}});
    return {"meadow",
            150,
            4,
            0,
            {{"reed", -20, -0.1, 0.22},
             {"marimba", -18, 0.35, 0.2, "G4"},
             {"harp", -28, -0.5, 0, "G3"},
             {"strings", -32, 0.4, 0, "B3"},
             {"bass", -20, 0, 0, "B1"},
             {"kick", -21},
             {"snare", -25, 0.1},
             {"hat", -36, 0.45},
             {"crash", -31, -0.3}},
            {with({"G F C D", band}, {{"marimba", "4 . 3 4 . 3 2 3"}}), with(verse, {openingCrash}),
             with(verse, {{"marimba", ". . 2? . . 1? . 3?"}, {"strings", "c?"}}), chorus, bridge,
             with(chorus, {{"marimba", "3? . . 2? . . 1? ."}})}};
}

/// D Dorian funk, for a hot and busy room.
Score greenhouseScore()
{
    const QString riff = "D5 . . F5 . . A5 . G5 . F5 . D5 - . C5 | D5 . . B4 - . G4 . . . . . A4 . C5 . |"
                         "D5 . . F5 . . A5 . C6 . A5 . G5 - . F5 | G5 - . B5 - . G5 . D5 - - . . . . . |"
                         "D5 . . F5 . . A5 . G5 . F5 . D5 - . C5 | D5 . . B4 - . G4 . . . . . B4 . D5 . |"
                         "F5 . . D5 . . F5 . E5 . . C#5 . . E5 . | D5 - - - . . A4 C5 D5 . . . . . . .";
    const QString breeze = "A5 - - F5 - - D5 F5 | G5 - - E5 - - C5 - | G5 - - E5 - - C5 E5 | F5 - E5 D5 - - . . |"
                           "D5 - - F5 - - Bb5 A5 | G5 - - E5 - - G5 - | A5 - - F5 - - A5 Bb5 | A5 - G5 - E5 - C#5 -";
    const std::vector<Line> band{
        {"piano", ". . c . . c? . . . . c - . . c? ."},
        {"synth-bass", "r - . r . . o . . r . r f . o f?"},
        {"kick", "x . . x . . . . . . x . . . . . | x . . x . . . . . x? x . . . . x?"},
        {"snare", turn(". . . . x . . x? . . . . x . . .", ". . . . x . . x? . x? . . x . x x")},
        {"hat", "x . x? x? x . x? . x . x? x? x . x x?"}};
    const Section verse{"Dm7 G7 Dm7 G7 Dm7 G7 Bb,A7 Dm7", band};
    const Section chorus =
        with({"BbM7 C Am7 Dm7 Gm7 C BbM7 A7", band}, {{"flute", breeze},
                                                      {"piano", "c - - c - - . c?"},
                                                      {"marimba", "1? . 2? 3? . 4? . 3? 1? . 2? 3? . 4? . 2?"},
                                                      openingCrash});
    const Section breakdown{
        "Dm7 Dm7 F,G A7",
        {{"synth-bass", "r . r o . r . f . r . t f . o ."},
         {"brass", ". | . . . . . . . . c . . c . . . . | c . . c . . . . c . . c . . . . | c - - . . . . ."},
         {"block", "x . . x . . x . . . x . x . . ."},
         {"kick", "x x x x"},
         {"hat", ". x . x . x . x"}}};
    return {"greenhouse",
            118,
            4,
            0,
            {{"marimba", -17, 0.25, 0.2, "A4"},
             {"reed", -19, -0.15, 0.2},
             {"flute", -20, -0.15, 0.25},
             {"piano", -28, -0.45, 0, "A3"},
             {"brass", -28, 0.45, 0, "C4"},
             {"synth-bass", -21, 0, 0, "A1"},
             {"kick", -21},
             {"snare", -25, 0.1},
             {"block", -31, -0.5},
             {"hat", -36, 0.4},
             {"crash", -32, -0.3}},
            {with(verse, {{"marimba", riff}}),
             with(verse, {{"reed", riff}, {"brass", ". | . . . . . . . . . . c . . c . ."}}), chorus, breakdown,
             with(verse,
                  {{"reed", riff}, {"brass", "c . . . . . . . | ."}, {"block", ". x? . . x? . . x?"}, openingCrash})}};
}

/// B minor, a waltz by night.
Score moonpondScore()
{
    const QString tune = "F#5 - - - B5 - | B5 - - A5 G5 - | F#5 - - - D5 E5 | E5 - - - . . |"
                         "G5 - - - B4 - | D5 - - E5 F#5 - | E5 - D5 - B4 - | C#5 - - - . . |"
                         "F#5 - - - B5 - | D6 - - C#6 B5 - | A5 - - - F#5 G5 | A5 - - - E5 - |"
                         "G5 - - F#5 E5 - | D5 - - E5 F#5 - | E5 - C#5 - A#4 - | B4 - - - . .";
    const QString rise = "B4 - D5 - G5 - | E5 - - - A5 - | A5 - - F#5 C#5 - | D5 - - - . . |"
                         "B4 - E5 - G5 - | A5 - - B5 C#6 - | D6 - - A5 F#5 - | A5 - - - . . |"
                         "B5 - - A5 G5 - | A5 - - G5 E5 - | F#5 - A5 - C#6 - | B5 - - - F#5 - |"
                         "G5 - - - E5 - | G5 - E5 - C5 - | B4 - - C#5 - - | A#4 - C#5 - E5 -";
    const Section verse{"Bm G D A Em Bm G F# Bm G D A Em Bm F#7 Bm",
                        {{"harp", "1 2 3 4 3 2"},
                         {"bass", "r - - - f? -"},
                         {"kick", "x . . | x . . . . x?"},
                         {"block", ". x? x"},
                         {"shaker", "x . x? x? x x?"}}};
    const Section middle = with({"G A F#m Bm Em A D D7 G A F#m Bm Em C F#sus F#7", verse.lines},
                                {{"flute", rise},
                                 {"strings", "c"},
                                 {"harp", "1 3 4 5 6 4"},
                                 {"snare", turn(". . x", ". . x? x? x x")},
                                 {"block", "."},
                                 openingCrash});
    const Section ripples{"Bm GM7 Em7 F#",
                          {{"harp", "1 2 3 4 5 6"}, {"bell", "4? . 3?"}, {"strings", "c?"}, {"bass", "r"}}};
    return {"moonpond",
            144,
            3,
            0,
            {{"bell", -19, 0.2, 0.3, "B4"},
             {"flute", -21, -0.15, 0.28},
             {"harp", -26, -0.45, 0.2, "F#3"},
             {"strings", -32, 0.45, 0, "A3"},
             {"bass", -20, 0, 0, "B1"},
             {"kick", -23},
             {"snare", -31, 0.1},
             {"block", -36, 0.5, 0.4},
             {"shaker", -38, -0.4},
             {"crash", -37, 0.3}},
            {with(verse, {{"bell", tune}}), middle,
             with(verse, {{"flute", tune}, {"bell", ". | . 3? 2?"}, {"strings", "c"}, {"snare", ". . x?"}}), ripples}};
}

/// E minor on tiptoe, with water dripping.
Score burrowScore()
{
    const QString creep = "E4 . G4 . B4 . A#4 B4 | . . G4 . E4 . . . | E4 . A4 . C5 . B4 C5 | . . B4 . G4 . . . |"
                          "E5 . . D5 C5 . G4 . | C5 . . B4 A4 . E4 . | F#4 . A4 . B4 C5 B4 D#4 | E4 . . . . . . .";
    const QString wander = "A4 - - C5 E5 - - - | G5 - F#5 E5 B4 - - - | A4 - - C5 F5 - - - | G5 - E5 - B4 - - - |"
                           "C5 - - E5 G5 - - - | A5 - G5 E5 C5 - - - | B4 - - E5 F#5 - - - | D#5 - - - B4 - . .";
    const Section verse{"Em Em Am Em C Am B7 Em",
                        {{"bass", "r . f . o . f t?"},
                         {"piano", ". . c? . . . c? ."},
                         {"kick", "x . x? ."},
                         {"tom", turn(". . . . . . B2? E3?", ". . . G3? E3 . B2 B2?")},
                         {"block", ". x . . | . . . G5? . . x ."},
                         {"shaker", "x . x x? x . x x?"}}};
    const Section hall = with({"Am Em F Em C Am Bsus B7", verse.lines}, {{"flute", wander},
                                                                         {"strings", "c"},
                                                                         {"piano", "."},
                                                                         {"harp", "1? 2? 3? 2? 4? 3? 2? 3?"},
                                                                         {"bass", "r - - f r - . ."},
                                                                         {"snare", ". . x ."}});
    const Section drips{"Em F Em B7",
                        {{"bell", ". 4 . . 3? . . . | . . 5 . . 3? . ."},
                         {"strings", "c"},
                         {"bass", "r - . r? . . . ."},
                         {"tom", "E2 . . E2? . . . ."}}};
    return {"burrow",
            112,
            4,
            0.15,
            {{"harp", -17, -0.2, 0.3, "E3"},
             {"reed", -19, 0.15, 0.28},
             {"flute", -21, 0.15, 0.3},
             {"bell", -24, 0.5, 0.45, "E4"},
             {"piano", -25, 0.45, 0, "E3"},
             {"strings", -32, -0.4, 0, "E3"},
             {"bass", -18, 0, 0, "A1"},
             {"kick", -22},
             {"snare", -30, 0.1},
             {"tom", -22, -0.3},
             {"block", -34, 0.6, 0.5},
             {"shaker", -38, -0.5}},
            {with(verse, {{"harp", creep}}), with(verse, {{"reed", creep}, {"bell", ". | . . . . . . 5? 4?"}}), hall,
             drips}};
}

/// C minor at a gallop.
Score bossScore()
{
    const QString threat =
        "C4 - - G4 - - F#4 G4 | Eb4 - - C4 - - D4 Eb4 | F4 - - Ab4 - - G4 F4 | G4 - - - . G3 Bb3 B3 |"
        "C4 - - G4 - - Bb4 C5 | Eb5 - - C5 - - Ab4 C5 | Db5 - - Ab4 - - F4 Ab4 | G4 - B4 - D5 - . .";
    const QString stand = "Ab5 - - - F5 - C5 - | Eb5 - - F5 G5 - - - | F5 - - - D5 - Bb4 - | Eb5 - - F5 G5 - Bb5 - |"
                          "C6 - - - Ab5 - Eb5 - | F5 - - G5 Ab5 - C6 - | C6 - - - G5 - D5 - | B5 - - - G5 F5 Eb5 D5";
    const std::vector<Line> band{{"synth-bass", "r . r r r . r r r . r r o . r r"},
                                 {"strings", "c"},
                                 {"kick", "x . . x x . . x?"},
                                 {"snare", turn(". x . x", ". . . . x . . . x . x? x? x x? x x")},
                                 {"hat", "x x? x x? x x? x x?"},
                                 openingCrash};
    const Section verse = with({"Cm Cm Db G Cm Ab Db G", band}, {{"brass", threat}});
    const Section chorus = with(
        {"Fm Cm Bb Eb Ab Fm Gsus G7", band},
        {{"reed", stand}, {"brass", "1? . . 2? . . 3? ."}, {"synth-bass", "r o r o r o r o"}, {"kick", "x x x x"}});
    const Section stomp{"Cm Db Cm G",
                        {{"synth-bass", "r - . r - . r ."},
                         {"brass", "c? - . c? - . c? ."},
                         {"kick", "x . . x . . x ."},
                         {"tom", turn(". . G3 . . Eb3 . C3", "G3 G3 Eb3 Eb3 C3 C3 G2 G2")},
                         {"hat", "x x x x"}}};
    const Line whirl{"harp", "1 2 3 4 3 2 1 2 3 4 5 4 3 2 3 2"};
    return {"boss",
            164,
            4,
            0,
            {{"brass", -18, -0.15, 0.18, "G3"},
             {"reed", -20, 0.15, 0.22},
             {"harp", -27, 0.55, 0, "G4"},
             {"strings", -32, -0.45, 0, "G3"},
             {"synth-bass", -22, 0, 0, "Bb1"},
             {"kick", -20},
             {"snare", -23, 0.1},
             {"tom", -21, -0.25},
             {"hat", -35, 0.4},
             {"crash", -30, -0.3}},
            {stomp, verse, with(verse, {whirl}), chorus, with(stomp, {whirl}), with(chorus, {whirl})}};
}

} // namespace

std::vector<Score> allScores()
{
    return {menuScore(), meadowScore(), greenhouseScore(), moonpondScore(), burrowScore(), bossScore()};
}

} // namespace sprout::sounds
