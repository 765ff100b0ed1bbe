#include "editor/importing/CuttingFields.h"

#include "gamecore/base/Limits.h"
#include "gamecore/content/FieldBuilder.h"
#include "gamecore/formats/slicing/Slicing.h"

namespace sprout {
namespace {

/// Typing a count sets the cell, which is what is kept: a strip can then gain frames.
Field<Cutting> countField(const char* key, const QString& label, int Slicing::* count, int (QSize::*side)() const)
{
    Field<Cutting> field{
        {.key = key,
         .label = label,
         .help = tr("In place of the cell's size."),
         .min = 1,
         .max = 999,
         .kind = FieldKind::Whole},
        [=](const Cutting& cutting) { return std::max(1, (cellCounts(cutting.slicing, cutting.sheet).*side)()); },
        [=](Cutting& cutting, const QVariant& value) {
            cutting.slicing.*count = value.toInt();
            cutting.slicing = withCellOfCounts(cutting.slicing, cutting.sheet);
            cutting.slicing.cell = cutting.slicing.cell.expandedTo({1, 1});
        }};
    field.applies = [](const Cutting& cutting) {
        return cutting.slicing.mode == SliceMode::Grid && cutting.sheet.isValid();
    };
    return field;
}

} // namespace

Fields<Cutting> cuttingFields()
{
    static constexpr std::array modes{SliceMode::Grid, SliceMode::Islands, SliceMode::Whole};
    const auto ofGrid = [](auto access, const FieldInfo& info) {
        Field<Cutting> field =
            FieldBuilder<Cutting>()([=](auto& cutting) -> auto& { return cutting.slicing.*access; }, info);
        field.applies = [](const Cutting& cutting) { return cutting.slicing.mode == SliceMode::Grid; };
        return field;
    };
    const auto side = [&](const char* key, const QString& label, int& (QSize::*part)()) {
        Field<Cutting> field = ofGrid(&Slicing::margin, {key, label, {}, tr("px"), 1, limits::imageSide});
        field.get = [=](Cutting cutting) { return (cutting.slicing.cell.*part)(); };
        field.set = [=](Cutting& cutting, const QVariant& value) { (cutting.slicing.cell.*part)() = value.toInt(); };
        return field;
    };
    return {
        {{.key = "mode",
          .label = tr("Cut into"),
          .help = tr("Islands are groups of touching pixels, with the specks near them."),
          .kind = FieldKind::Choice,
          .choices = {{"grid", tr("A grid")}, {"islands", tr("Islands")}, {"whole", tr("One frame")}}},
         [](const Cutting& cutting) { return int(std::ranges::find(modes, cutting.slicing.mode) - modes.begin()); },
         [](Cutting& cutting, const QVariant& value) { cutting.slicing.mode = modes.at(value.toUInt()); }},
        side("width", tr("Cell width"), &QSize::rwidth),
        side("height", tr("Cell height"), &QSize::rheight),
        countField("columns", tr("Columns"), &Slicing::columns, &QSize::width),
        countField("rows", tr("Rows"), &Slicing::rows, &QSize::height),
        ofGrid(&Slicing::margin, {"margin", tr("Margin"), tr("Around the whole sheet."), tr("px"), 0, 256}),
        ofGrid(&Slicing::spacing, {"spacing", tr("Spacing"), tr("Between cells."), tr("px"), 0, 256}),
        ofGrid(&Slicing::keepEmpty, {"keepEmpty", tr("Keep empty"), tr("Empty cells become blank frames.")}),
    };
}

} // namespace sprout
