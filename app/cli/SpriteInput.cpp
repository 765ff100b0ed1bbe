#include "app/cli/SpriteInput.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Lists.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Import.h"
#include "gamecore/formats/read/Zip.h"
#include "gamecore/project/BuiltIn.h"
#include "gamecore/project/References.h"
#include "gamecore/project/Review.h"
#include "gamecore/project/guess/PackGuess.h"

#include <QColor>
#include <QFileInfo>
#include <QRegularExpression>

namespace sprout {
namespace {

Slicing slicingOf(const CommandParser& parser)
{
    Slicing slicing{.margin = parser.wholeNumber("margin", 0, limits::imageSide, 0),
                    .spacing = parser.wholeNumber("spacing", 0, limits::imageSide, 0),
                    .keepEmpty = parser.isSet("keep-empty")};
    const bool isCounted = parser.isSet("columns") || parser.isSet("rows");
    if (isCounted && (parser.isSet("grid") || parser.isSet("islands")))
        CommandParser::refuseUsage(tr("Give --columns and --rows in place of --grid or --islands."));
    if (parser.isSet("grid") && parser.isSet("islands"))
        CommandParser::refuseUsage(tr("Give --grid or --islands, not both."));
    if (isCounted) {
        slicing.mode = SliceMode::Grid;
        slicing.columns = parser.wholeNumber("columns", 1, limits::imageSide, 1);
        slicing.rows = parser.wholeNumber("rows", 1, limits::imageSide, 1);
    } else if (parser.isSet("islands")) {
        slicing.mode = SliceMode::Islands;
    } else if (parser.value("grid") == u"auto") {
        slicing.mode = SliceMode::AutoGrid;
    } else if (parser.isSet("grid")) {
        const QRegularExpressionMatch cell =
            QRegularExpression("^([0-9]{1,5})[xX]([0-9]{1,5})$").match(parser.value("grid"));
        slicing.mode = SliceMode::Grid;
        slicing.cell = {cell.captured(1).toInt(), cell.captured(2).toInt()};
        if (slicing.cell.isEmpty())
            CommandParser::refuseUsage(
                tr("--grid takes a size like 16x24, or auto, not \"%1\".").arg(parser.value("grid")));
    }
    if (slicing.mode != SliceMode::Grid && (parser.isSet("margin") || parser.isSet("spacing")))
        CommandParser::refuseUsage(tr("--margin and --spacing need --grid WxH, --columns or --rows."));
    if (slicing.keepEmpty && !parser.isSet("grid") && !isCounted)
        CommandParser::refuseUsage(tr("--keep-empty needs --grid, --columns or --rows."));
    return slicing;
}

QStringList labelsOf(const std::vector<PackOffer>& offers)
{
    QStringList labels = textsOf(offers, &PackOffer::label);
    labels.removeAll(QString());
    return labels;
}

Source withCharacter(const Source& source, const QString& name)
{
    const std::vector<PackOffer> offers = *attempt(source.paths[0], [&] { return offersIn(source); });
    for (const PackOffer& offer : offers) {
        if (!offer.label.isEmpty() && offer.label.compare(name, Qt::CaseInsensitive) == 0)
            return offer.source;
    }
    const QStringList labels = labelsOf(offers);
    CommandParser::refuseUsage(
        tr("There is no character \"%1\" among: %2.").arg(name, labels.isEmpty() ? tr("none") : labels.join(u", ")));
}

ColourKey colourKeyOf(const CommandParser& parser, const Source& source)
{
    ColourKey key = parser.values("key").contains(u"auto") ? guessPackKey(source, *loadPictures(source)) : ColourKey();
    for (const QString& text : parser.values("key")) {
        const QColor colour = QColor(text).isValid() ? QColor(text) : QColor(u'#' + text);
        if (colour.isValid())
            key.colours.append(colour.rgb());
        else if (text != u"auto")
            CommandParser::refuseUsage(tr("--key takes a colour like '#ff00ff', or auto, not \"%1\".").arg(text));
    }
    key.tolerance = parser.wholeNumber("tolerance", 0, 255, key.tolerance);
    key.ruledLines |= parser.isSet("ruled-lines");
    if (parser.isSet("tolerance") && !parser.isSet("key") && !key.ruledLines)
        CommandParser::refuseUsage(tr("--tolerance needs --key or --ruled-lines."));
    return key;
}

Source sourceOf(const CommandParser& parser)
{
    Source source{.paths = parser.positionalArguments(),
                  .slicing = slicingOf(parser),
                  .hiddenLayers = parser.values("hide-layer")};
    if (source.paths.isEmpty() || source.paths.contains(QString()))
        CommandParser::refuseUsage(tr("Name an INPUT."));
    if (parser.isSet("character"))
        source = withCharacter(source, parser.value("character"));
    source.colourKey = colourKeyOf(parser, source);
    return source;
}

bool namesOtherContent(const Sprite& sprite)
{
    return std::ranges::any_of(sprite.clips, [](const Clip& clip) {
        return std::ranges::any_of(clip.steps, [](const Step& step) {
            return !step.events.empty() || !step.hitBoxes.empty() || !step.branches.empty();
        });
    });
}

/// What is wrong with the sprite itself, and with what it names in `content`.
Problems problemsOf(const Sprite& sprite, const Content& content)
{
    Problems problems = review(sprite);
    std::ranges::copy_if(checkReferences(content), std::back_inserter(problems),
                         [&](const Problem& problem) { return problem.sprite == sprite.id; });
    return problems;
}

SpriteInput readArt(const Source& source)
{
    auto [sprite, shakes] = *importSprite(source);
    for (const QString& layer : source.hiddenLayers) {
        if (const QStringList& layers = sprite.atlas->layers; !layers.contains(layer))
            CommandParser::refuseUsage(tr("There is no layer \"%1\" among: %2.")
                                           .arg(layer, layers.isEmpty() ? tr("none") : layers.join(u", ")));
    }

    // The built-in content takes a while to load, so it is left alone unless the clips name some of it.
    Content content = namesOtherContent(sprite) ? **loadBuiltInContent() : Content();
    sprite.id = content.sprites.freeId(sprite.name);
    content.sprites.put(sprite);
    for (const Shake& shake : shakes)
        content.shakes.put(shake);

    Problems problems = problemsOf(sprite, content);
    const QString& path = source.paths[0];
    if (source.slicing != Slicing() && source.paths.size() == 1 && QFileInfo(path).isFile() && !isZip(path) &&
        !isPlainImage(path))
        problems.push_back(
            {.severity = Severity::Warning, .cause = tr("has frames of its own, so it is not sliced"), .file = path});
    return {.sprite = sprite, .content = content, .problems = problems};
}

const Sprite* findSpriteNamed(const Content& content, const QString& name)
{
    if (const Sprite* sprite = content.sprites.find(Id::parse(name).value_or(Id())))
        return sprite;
    // From the end, so that the project's own come before the built-in ones.
    for (const Sprite& sprite : content.sprites.all() | std::views::reverse) {
        if (sprite.name.compare(name, Qt::CaseInsensitive) == 0)
            return &sprite;
    }
    return nullptr;
}

/// The one sprite that the project has added or changed, if it has just one.
std::optional<Sprite> onlyOwnSprite(const Content& content, const Content& builtIn)
{
    const auto isOwn = [&](const Sprite& sprite) { return &sprite != builtIn.sprites.find(sprite.id); };
    const auto sprites = content.sprites.all();
    return std::ranges::count_if(sprites, isOwn) == 1 ? std::optional(*std::ranges::find_if(sprites, isOwn))
                                                      : std::nullopt;
}

SpriteInput readProject(const QString& folder, const QString& spriteName)
{
    const ContentPtr builtIn = *loadBuiltInContent();
    const Project project = *loadProject(folder, *builtIn);
    const Content& content = *project.content;
    if (spriteName.isEmpty())
        return {onlyOwnSprite(content, *builtIn), content, folder, review(content, *builtIn)};
    const Sprite* sprite = findSpriteNamed(content, spriteName);
    if (!sprite)
        CommandParser::refuseUsage(
            tr("The project has no sprite \"%1\". It has: %2.").arg(spriteName, spriteIdsOf(content)));
    return {*sprite, content, folder, problemsOf(*sprite, content)};
}

} // namespace

QString spriteIdsOf(const Content& content)
{
    return textsOf(content.sprites.all(), [](const Sprite& sprite) { return sprite.id.toString(); }).join(u", ");
}

QString describeCharacters(const CommandParser& parser, const SpriteInput& input)
{
    if (!input.projectFolder.isEmpty() || parser.isSet("character"))
        return {};
    const QStringList labels = labelsOf(offersIn({parser.positionalArguments()}));
    return labels.size() < 2 ? QString() : tr("For --character: %1").arg(labels.join(u", ")) + u'\n';
}

void addInputOptions(CommandParser& parser)
{
    parser.addPositionalArgument(
        "INPUT",
        tr("An .aseprite file; a sheet's JSON, XML or .atlas file; a GIF, APNG, WebP or plain picture; a "
           "folder, a zip, a pattern like run_%d.png or several pictures; or a project."),
        "INPUT...");
    parser.addOptions({
        {"json", tr("Print the report as JSON.")},
        {"sprite", tr("The sprite of a project, by its id or name."), "NAME"},
        {"grid", tr("Cut a plain picture into cells of this size; auto guesses it."), "WxH|auto"},
        {"columns", tr("Cut a plain picture into this many cells across (default 1)."), "N"},
        {"rows", tr("And this many down (default 1)."), "N"},
        {"margin", tr("Pixels before the first cell."), "N"},
        {"spacing", tr("Pixels between cells."), "N"},
        {"keep-empty", tr("Keep the cells that have no visible pixel.")},
        {"islands", tr("Cut a plain picture around each group of touching pixels.")},
        {"key", tr("Make this colour transparent; auto guesses the background. May be repeated."), "#rrggbb|auto"},
        {"tolerance", tr("How far red, green and blue may each be from a key colour, out of 255."), "N"},
        {"ruled-lines", tr("Clear ruled lines, and captions in one colour.")},
        {"character", tr("One of those in a folder or zip, as inspect lists them."), "NAME"},
        {"hide-layer", tr("Leave out a layer of an .aseprite file, as NAME or GROUP/NAME. May be repeated."), "NAME"},
    });
}

SpriteInput readInput(const CommandParser& parser)
{
    const Source source = sourceOf(parser);
    const QString project = source.paths.size() == 1 ? findProjectFolder(source.paths[0]) : QString();
    if (project.isEmpty() && parser.isSet("sprite"))
        CommandParser::refuseUsage(tr("--sprite needs a project as INPUT."));
    if (!project.isEmpty() && source != Source{.paths = source.paths})
        CommandParser::refuseUsage(tr("A project keeps its own slicing, key colour and layers."));
    return project.isEmpty() ? readArt(source) : readProject(project, parser.value("sprite"));
}

} // namespace sprout
