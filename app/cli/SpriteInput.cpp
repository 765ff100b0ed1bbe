#include "app/cli/SpriteInput.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/Check.h"
#include "gamecore/formats/Import.h"
#include "gamecore/project/BuiltIn.h"
#include "gamecore/project/References.h"

#include <QColor>
#include <QRegularExpression>

namespace sprout {
namespace {

Slicing slicingOf(const CommandParser& parser)
{
    Slicing slicing{.margin = parser.wholeNumber("margin", 0, limits::imageSide, 0),
                    .spacing = parser.wholeNumber("spacing", 0, limits::imageSide, 0),
                    .keepEmpty = parser.isSet("keep-empty")};
    if (parser.isSet("grid") && parser.isSet("islands"))
        CommandParser::refuseUsage(tr("Give --grid or --islands, not both."));
    if (parser.isSet("islands")) {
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
        CommandParser::refuseUsage(tr("--margin and --spacing need --grid WxH."));
    if (slicing.keepEmpty && !parser.isSet("grid"))
        CommandParser::refuseUsage(tr("--keep-empty needs --grid."));
    return slicing;
}

Source sourceOf(const CommandParser& parser)
{
    Source source{.paths = parser.positionalArguments(),
                  .slicing = slicingOf(parser),
                  .hiddenLayers = parser.values("hide-layer")};
    if (source.paths.isEmpty() || source.paths.contains(QString()))
        CommandParser::refuseUsage(tr("Name an INPUT."));
    if (parser.isSet("key")) {
        const QString text = parser.value("key");
        const QColor colour = QColor(text).isValid() ? QColor(text) : QColor(u'#' + text);
        if (!colour.isValid())
            CommandParser::refuseUsage(tr("--key takes a colour like '#ff00ff', not \"%1\".").arg(text));
        source.colourKey = colour.rgb();
    }
    return source;
}

void appendProblems(Problems& problems, const Problems& more)
{
    for (const Problem& problem : more) {
        if (std::ranges::find(problems, problem) == problems.end())
            problems.push_back(problem);
    }
}

bool namesOtherContent(const Sprite& sprite)
{
    return std::ranges::any_of(sprite.clips, [](const Clip& clip) {
        return std::ranges::any_of(clip.steps, [](const Step& step) {
            return !step.events.empty() || !step.hitBoxes.empty() || step.cancelInto;
        });
    });
}

SpriteInput readArt(const Source& source)
{
    Import import = *importSprite(source);
    SpriteInput input{.sprite = import.sprite, .shakes = import.shakes, .problems = std::move(import.problems)};
    for (const QString& layer : source.hiddenLayers) {
        if (const QStringList& layers = import.sprite.atlas->layers; !layers.contains(layer))
            CommandParser::refuseUsage(tr("There is no layer \"%1\" among: %2.")
                                           .arg(layer, layers.isEmpty() ? tr("none") : layers.join(u", ")));
    }
    appendProblems(input.problems, checkSprite(import.sprite));
    // The built-in content takes a while to load, so it is left alone unless the clips name some of it.
    if (namesOtherContent(import.sprite)) {
        Content content = **loadBuiltInContent();
        import.sprite.id = content.sprites.freeId(import.sprite.name);
        content.sprites.put(import.sprite);
        for (const Shake& shake : import.shakes)
            content.shakes.put(shake);
        input.shakes.assign(content.shakes.all().begin(), content.shakes.all().end());
        std::ranges::copy_if(checkReferences(content), std::back_inserter(input.problems),
                             [&](const Problem& problem) { return problem.sprite == import.sprite.id; });
    }
    return input;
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

SpriteInput readProject(const QString& folder, const QString& spriteName)
{
    const ContentPtr builtIn = *loadBuiltInContent();
    const Project project = *loadProject(folder, *builtIn);
    const Content& content = *project.content;
    SpriteInput input{.shakes = {content.shakes.all().begin(), content.shakes.all().end()},
                      .problems = project.problems};
    std::vector<const Sprite*> chosen;
    for (const Sprite& sprite : content.sprites.all()) {
        input.spriteIds.append(sprite.id.toString());
        input.otherSources += sprite.atlas->files;
        if (const Sprite* original = builtIn->sprites.find(sprite.id); !original || *original != sprite)
            chosen.push_back(&sprite);
    }
    if (!spriteName.isEmpty()) {
        chosen = {findSpriteNamed(content, spriteName)};
        if (!chosen[0])
            CommandParser::refuseUsage(
                tr("The project has no sprite \"%1\". It has: %2.").arg(spriteName, input.spriteIds.join(u", ")));
    }
    if (chosen.size() == 1)
        input.sprite = *chosen[0];

    for (const Sprite* sprite : chosen) {
        appendProblems(input.problems, sprite->atlas->problems);
        appendProblems(input.problems, checkSprite(*sprite));
    }
    appendProblems(input.problems, checkReferences(content));
    if (!spriteName.isEmpty())
        std::erase_if(input.problems, [&](const Problem& problem) { return problem.sprite != chosen[0]->id; });
    return input;
}

} // namespace

void addInputOptions(CommandParser& parser)
{
    parser.addPositionalArgument(
        "INPUT",
        tr("An .aseprite file; a sheet's JSON, XML or .atlas file; a GIF, APNG, WebP or plain picture; a "
           "folder, a pattern like run_%d.png or several pictures; or a project."),
        "INPUT...");
    parser.addOptions({
        {"json", tr("Print the report as JSON.")},
        {"sprite", tr("The sprite of a project, by its id or name."), "NAME"},
        {"grid", tr("Cut a plain picture into cells of this size; auto guesses it."), "WxH|auto"},
        {"margin", tr("Pixels before the first cell."), "N"},
        {"spacing", tr("Pixels between cells."), "N"},
        {"keep-empty", tr("Keep the cells that have no visible pixel.")},
        {"islands", tr("Cut a plain picture around each group of touching pixels.")},
        {"key", tr("Make this colour transparent."), "#rrggbb"},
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
