#include "gamecore/formats/pack/Arrange.h"

#include "gamecore/base/Limits.h"
#include "gamecore/base/Lists.h"
#include "gamecore/formats/Parallel.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/pack/Fitting.h"

#include <bit>
#include <numeric>

namespace sprout {
namespace {

// Sizes here include the gap, on the right and at the bottom, and so bins are a gap larger than pages.

constexpr std::size_t mostFittedTightly = 1000;

struct Trial {
    Fitting fitting;
    QSize page; ///< Invalid unless everything fitted.
};

QSize pageAround(const std::vector<QSize>& sizes, const Fitting& fitting, const PackOptions& options)
{
    QSize page(1, 1);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (!fitting[i])
            return {};
        page = page.expandedTo(sizes[i] + QSize(fitting[i]->x() - options.gap, fitting[i]->y() - options.gap));
    }
    const auto roundUp = [&](int side) { return options.powerOfTwo ? int(std::bit_ceil(unsigned(side))) : side; };
    return {roundUp(page.width()), roundUp(page.height())};
}

/// Page widths around that of a square, as many as there is time to try.
std::vector<int> widthsToTry(const std::vector<QSize>& sizes, const PackOptions& options)
{
    double area = 0;
    int widest = 1;
    for (const QSize size : sizes) {
        area += double(areaOf(size));
        widest = std::max(widest, size.width() - options.gap);
    }
    const int count = std::clamp(int(3000 / sizes.size()), 4, 32);
    std::vector<int> widths;
    for (int i = 0; i < count; ++i) {
        const double wanted = std::sqrt(area) * (0.75 + 0.7 * i / (count - 1));
        const int width = std::max(widest, int(std::min<double>(wanted, limits::imageSide)));
        widths.push_back(
            std::min(options.powerOfTwo ? int(std::bit_ceil(unsigned(width))) : width, largestPageSide(options)));
    }
    widths.erase(std::unique(widths.begin(), widths.end()), widths.end());
    return widths;
}

Fitting fitInOrder(const std::vector<QSize>& sizes, QSize bin, bool tallestFirst)
{
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) {
        return tallestFirst ? std::pair(sizes[i].height(), sizes[i].width())
                            : std::pair(sizes[i].width(), sizes[i].height());
    });
    const Fitting inOrder = fitTightly(listOf(order, [&](std::size_t i) { return sizes[i]; }), bin);
    Fitting fitting(sizes.size());
    for (std::size_t i = 0; i < order.size(); ++i)
        fitting[order[i]] = inOrder[i];
    return fitting;
}

/// The smallest single page that was found, if any.
std::optional<Trial> smallestPage(const std::vector<QSize>& sizes, const PackOptions& options)
{
    const std::vector<int> widths = widthsToTry(sizes, options);
    const bool isTight = sizes.size() <= mostFittedTightly;
    std::vector<Trial> trials(widths.size() * (isTight ? 2 : 1));
    parallelFor(trials.size(), [&](std::size_t i) {
        const QSize bin(widths[i % widths.size()] + options.gap, largestPageSide(options) + options.gap);
        trials[i].fitting = isTight ? fitInOrder(sizes, bin, i < widths.size()) : fitQuickly(sizes, bin);
        trials[i].page = pageAround(sizes, trials[i].fitting, options);
    });
    std::erase_if(trials, [](const Trial& trial) { return !trial.page.isValid(); });
    if (trials.empty())
        return std::nullopt;
    return *std::ranges::min_element(trials, {}, [](const Trial& trial) {
        return std::pair(areaOf(trial.page), std::max(trial.page.width(), trial.page.height()));
    });
}

/// As many of the first sizes as fit the bin, stopping only at one of `ends`; all of them if there is no such choice.
std::size_t countOfWholeRuns(const std::vector<QSize>& sizes, const std::vector<std::size_t>& ends, QSize bin)
{
    const auto tooMany = std::ranges::partition_point(ends, [&](std::size_t count) {
        const Fitting fitting = fitQuickly({sizes.begin(), sizes.begin() + std::ptrdiff_t(count)}, bin);
        return std::ranges::all_of(fitting, [](const std::optional<QPoint>& place) { return place.has_value(); });
    });
    return tooMany == ends.begin() ? sizes.size() : *std::prev(tooMany);
}

} // namespace

int largestPageSide(const PackOptions& options)
{
    const int side = std::clamp(options.maxSide, 1, limits::imageSide);
    return options.powerOfTwo ? int(std::bit_floor(unsigned(side))) : side;
}

Arrangement arrange(const std::vector<QSize>& sizes, const std::vector<int>& runs, const PackOptions& options)
{
    Arrangement layout{.spots = std::vector<Arrangement::Spot>(sizes.size())};
    const int binSide = largestPageSide(options) + options.gap;
    std::vector<std::size_t> waiting(sizes.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    while (!waiting.empty()) {
        // Only about a page's worth is offered at a time, which keeps neighbours, and so clips, together.
        std::vector<QSize> offered;
        for (std::int64_t area = 0; offered.size() < waiting.size() && area <= areaOf({binSide, binSide});)
            area += areaOf(offered.emplace_back(sizes[waiting[offered.size()]] + QSize(options.gap, options.gap)));
        const std::optional<Trial> whole =
            offered.size() == waiting.size() ? smallestPage(offered, options) : std::nullopt;
        if (!whole) {
            std::vector<std::size_t> ends;
            for (std::size_t i = 1; i < offered.size(); ++i) {
                if (runs[waiting[i]] != runs[waiting[i - 1]])
                    ends.push_back(i);
            }
            offered.resize(countOfWholeRuns(offered, ends, {binSide, binSide}));
        }
        const Fitting fitting = whole ? whole->fitting : fitQuickly(offered, {binSide, binSide});

        std::vector<QSize> placed;
        Fitting places;
        std::vector<std::size_t> rest;
        for (std::size_t i = 0; i < offered.size(); ++i) {
            if (!fitting[i]) {
                rest.push_back(waiting[i]);
                continue;
            }
            layout.spots[waiting[i]] = {int(layout.pages.size()), *fitting[i]};
            placed.push_back(offered[i]);
            places.push_back(fitting[i]);
        }
        layout.pages.push_back(pageAround(placed, places, options));
        rest.insert(rest.end(), waiting.begin() + std::ssize(offered), waiting.end());
        waiting = std::move(rest);
    }
    return layout;
}

} // namespace sprout
