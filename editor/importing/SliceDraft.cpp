#include "editor/importing/SliceDraft.h"

#include "gamecore/formats/slicing/Keying.h"
#include "gamecore/formats/slicing/SheetClips.h"
#include "gamecore/project/guess/PackGuess.h"

namespace sprout {

Result<SliceDraft> SliceDraft::open(const Source& source, bool guesses, Progress& progress)
{
    return attempt(source.paths.value(0), [&] {
        SliceDraft draft{source, *loadPictures(source, &progress)};
        for (const SourcePicture& picture : draft.pictures) {
            if (picture.problem && draft.isRead(picture)) {
                draft.source.leftOut.append(picture.name);
                draft.problems.push_back(*picture.problem);
            }
        }
        if (guesses && !source.colourKey)
            draft.source.colourKey = guessPackKey(draft.source, draft.pictures);
        draft.cut(guesses);
        return draft;
    });
}

void SliceDraft::cut(bool guesses)
{
    if (keyed.empty()) {
        keyed = pictures;
        for (SourcePicture& picture : keyed)
            picture.image = withColourKey(picture.image, source.colourKey);
    }
    if (guesses)
        source = withGuessedSlicing(source, keyed);
    std::vector<NamedSheet> sheets;
    for (const SourcePicture& picture : keyed) {
        const bool isCut = isRead(picture) && !picture.isAnimation;
        sheets.push_back({picture.name, picture.image, isCut ? slicingFor(source, picture.name) : Slicing()});
    }
    slices = slicePack(sheets);
    for (std::size_t i = 0; i < slices.size(); ++i) {
        if (!isRead(pictures[i]))
            slices[i] = {};
    }
    const std::optional<int> lone = loneSheet();
    rowNames = lone ? knownRowNames({sheets[*lone]}, {slices[*lone]}).front() : QStringList();
}

std::optional<int> SliceDraft::loneSheet() const
{
    const auto isWanted = [this](const SourcePicture& picture) { return isRead(picture); };
    const auto first = std::ranges::find_if(pictures, isWanted);
    if (std::ranges::count_if(pictures, isWanted) != 1 || first->isAnimation)
        return std::nullopt;
    return int(first - pictures.begin());
}

bool SliceDraft::altersPictures() const
{
    return source.colourKey || source.slicing != Slicing() || !source.slicingOf.isEmpty() || !problems.empty();
}

} // namespace sprout
