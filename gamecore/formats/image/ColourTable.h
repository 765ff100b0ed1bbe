#pragma once

#include <QRgb>
#include <bit>
#include <vector>

namespace sprout {

/// Numbers colours in the order in which they are met, up to a limit.
class ColourTable {
public:
    static constexpr int full = -1;

    explicit ColourTable(std::size_t capacity)
        : m_capacity(capacity), m_slots(std::bit_ceil(4 * capacity), full),
          m_shift(32 - std::countr_zero(m_slots.size()))
    {}

    /// The colour's index, or `full`.
    int indexOf(QRgb colour)
    {
        for (std::size_t slot = (colour * 0x9e3779b1U) >> m_shift;; slot = (slot + 1) & (m_slots.size() - 1)) {
            int& index = m_slots[slot];
            if (index == full && m_colours.size() < m_capacity) {
                index = int(m_colours.size());
                m_colours.push_back(colour);
            }
            if (index == full || m_colours[std::size_t(index)] == colour)
                return index;
        }
    }
    const std::vector<QRgb>& colours() const { return m_colours; }

private:
    std::size_t m_capacity;
    std::vector<int> m_slots;
    int m_shift;
    std::vector<QRgb> m_colours;
};

} // namespace sprout
