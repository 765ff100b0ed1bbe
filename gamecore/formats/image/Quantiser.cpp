#include "gamecore/formats/image/Quantiser.h"

#include "gamecore/base/Assign.h"
#include "gamecore/formats/image/ColourTable.h"
#include "gamecore/formats/image/Pixels.h"

#include <array>
#include <span>

namespace sprout {
namespace {

constexpr std::size_t mostColours = 255;

struct Histogram {
    std::vector<std::uint16_t> pixels; ///< Indices into `colours`, whose first stands for what is left out.
    std::vector<QRgb> colours;
    std::vector<int> counts;
};

/// Nothing if there are more than `capacity` colours, when each keeps only the bits of `mask`.
std::optional<Histogram> countColours(const QImage& image, const QImage& before, QRgb mask, std::size_t capacity)
{
    ColourTable table(capacity + 1);
    int index = table.indexOf(0);
    QRgb last = 0;
    Histogram histogram{.pixels = std::vector<std::uint16_t>(std::size_t(areaOf(image.size()))),
                        .counts = std::vector<int>(capacity + 1)};
    std::uint16_t* out = histogram.pixels.data();
    int* counts = histogram.counts.data();
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const QRgb* row = pixelRow(image, y);
        const QRgb* old = before.isNull() ? nullptr : pixelRow(before, y);
        for (int x = 0; x < width; ++x, ++out) {
            if (row[x] < 0x80000000 || (old && old[x] == row[x]))
                continue;
            // The bits that are dropped repeat the highest, so that black and white stay so.
            const QRgb colour = (row[x] & mask) | (row[x] >> 5 & ~mask & RGB_MASK) | ~RGB_MASK;
            if (assignIfChanged(last, colour))
                index = table.indexOf(colour);
            if (index == ColourTable::full)
                return std::nullopt;
            *out = std::uint16_t(index);
            ++counts[index];
        }
    }
    histogram.colours = table.colours();
    return histogram;
}

struct Shade {
    std::array<int, 3> channels;
    double weight;
    std::size_t index; ///< In the histogram.
};

/// Shades that become one colour.
struct Bucket {
    explicit Bucket(std::span<Shade> members) : shades(members)
    {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            double weight = 0;
            double sum = 0;
            double squares = 0;
            for (const Shade& shade : shades) {
                weight += shade.weight;
                sum += shade.weight * shade.channels[channel];
                squares += shade.weight * shade.channels[channel] * shade.channels[channel];
            }
            mean[channel] = sum / weight;
            if (const double spread = squares - sum * mean[channel]; shades.size() > 1 && spread > error) {
                error = spread;
                widest = channel;
            }
        }
    }

    std::span<Shade> shades;
    std::array<double, 3> mean{};
    double error = 0; ///< Along the widest channel.
    std::size_t widest = 0;
};

/// Splits the worst bucket at its mean until there are enough.
std::vector<Bucket> splitIntoBuckets(std::span<Shade> shades)
{
    std::vector<Bucket> buckets;
    if (shades.size() <= mostColours) {
        for (std::size_t i = 0; i < shades.size(); ++i)
            buckets.emplace_back(shades.subspan(i, 1));
        return buckets;
    }
    buckets.emplace_back(shades);
    while (buckets.size() < mostColours) {
        Bucket& worst = *std::ranges::max_element(buckets, {}, &Bucket::error);
        const std::span<Shade> all = worst.shades;
        const auto middle = std::partition(all.begin(), all.end(), [&](const Shade& shade) {
            return shade.channels[worst.widest] <= worst.mean[worst.widest];
        });
        if (middle == all.begin() || middle == all.end())
            break;
        worst = Bucket({all.begin(), middle});
        buckets.emplace_back(std::span(middle, all.end()));
    }
    return buckets;
}

} // namespace

IndexedPixels quantise(const QImage& image, const QImage& unchangedFrom)
{
    std::optional<Histogram> histogram = countColours(image, unchangedFrom, 0xffffff, 16383);
    if (!histogram)
        histogram = countColours(image, unchangedFrom, 0xf8f8f8, 32768);

    std::vector<Shade> shades;
    for (std::size_t i = 1; i < histogram->colours.size(); ++i) {
        const QRgb colour = histogram->colours[i];
        // By the root of its count, so that a wide sky does not take the colours of a small face.
        shades.push_back({{qRed(colour), qGreen(colour), qBlue(colour)}, std::sqrt(histogram->counts[i]), i});
    }
    IndexedPixels result{.indices = std::vector<std::uint8_t>(histogram->pixels.size()), .palette = {0}};
    std::vector<std::uint8_t> paletteIndex(histogram->colours.size());
    for (const Bucket& bucket : splitIntoBuckets(shades)) {
        for (const Shade& shade : bucket.shades)
            paletteIndex[shade.index] = std::uint8_t(result.palette.size());
        result.palette.push_back(qRgb(qRound(bucket.mean[0]), qRound(bucket.mean[1]), qRound(bucket.mean[2])));
    }
    std::ranges::transform(histogram->pixels, result.indices.begin(),
                           [indices = paletteIndex.data()](std::uint16_t i) { return indices[i]; });
    return result;
}

} // namespace sprout
