#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Tr.h"

#include <QByteArrayView>
#include <QtEndian>

namespace sprout {

[[noreturn]] inline void failAsTruncated()
{
    fail(tr("is truncated or damaged: it ends in the middle of its data"));
}

/// Walks through a binary file. Reading past the end fails. The bytes must outlive it.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(std::int64_t count)
    {
        if (count < 0 || count > m_rest.size())
            failAsTruncated();
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }
    template <class Number>
    Number little()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }
    template <class Number>
    Number big()
    {
        return qFromBigEndian<Number>(take(sizeof(Number)).data());
    }
    int byte() { return little<quint8>(); }
    QByteArrayView rest() const { return m_rest; }

private:
    QByteArrayView m_rest;
};

} // namespace sprout
